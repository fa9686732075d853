import challenges from 'virtual:challenges';
import { useRef } from 'react';
import type { Puzzle } from '#content/schemas/challenges.ts';
import { markOf, suggestNext } from '#domain/practice/progress.ts';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { useIsPhone } from '#ui/browser/use-is-phone.ts';
import { ArrowLink } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { ChallengeFacts } from '../challenge-facts.tsx';
import { type Attempt, useChallenge, useProgress } from '../flow.ts';
import { TrackFinished } from '../track-finished.tsx';
import { addressOf, caveatOf, tracks } from '../tracks.ts';
import { Decoder } from './decoder.tsx';
import { Downloads } from './downloads.tsx';
import { Exhibit } from './exhibit.tsx';
import { FlagForm } from './flag-form.tsx';
import { Hints } from './hints.tsx';
import { AskForWalkthrough, Walkthrough } from './walkthrough.tsx';
import { WithCode } from './with-code.tsx';

function Brief({ story, task, flagFormat, needs }: Puzzle) {
  const terms = Object.entries({ 'Your task': task, 'The flag': flagFormat, 'You need': needs });
  return (
    <div data-unsearched className="measure">
      <p className="text-muted">
        <WithCode text={story} />
      </p>
      <dl className="mt-6 grid grid-cols-1 gap-4 border-signal border-l-2 pl-4">
        {terms.map(
          ([term, text]) =>
            text && (
              <div key={term}>
                <dt className="type-label text-signal">{term}</dt>
                <dd className="mt-1">
                  <WithCode text={text} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

function Evidence({ puzzle, attempt }: { puzzle: Puzzle; attempt: Attempt }) {
  const methodList = useRef<HTMLSelectElement>(null);

  function openInDecoder(encoded: string) {
    attempt.actor.send({ type: 'work', change: { encoded, method: '' } });
    showAnswer(methodList, { block: 'center' });
  }

  return (
    <>
      {puzzle.exhibits.map((exhibit) => (
        <Exhibit
          key={exhibit.title}
          exhibit={exhibit}
          attempt={attempt}
          onDecode={puzzle.decoder ? openInDecoder : undefined}
        />
      ))}
      <Downloads downloads={puzzle.downloads} />
      {puzzle.decoder && <Decoder {...attempt} methodList={methodList} onDecode={openInDecoder} />}
    </>
  );
}

export function ChallengePage({ puzzle }: { puzzle: Puzzle }) {
  const attempt = useChallenge(puzzle);
  const progress = useProgress().context;
  const { hints, outcome } = markOf(progress, puzzle.id);
  const { walkthrough } = attempt.state.context;
  const track = tracks.find(({ id }) => id === puzzle.track);
  const next = suggestNext(challenges, progress, puzzle, useIsPhone());
  return (
    <div className="haunted-colours bg-page">
      <header className="relative">
        <div aria-hidden="true" className="dot-field fade-leftwards absolute inset-0 print:hidden" />
        <div className="page-width relative py-8 lg:pt-14">
          <SiteLink
            href={`/haunted-hex/practice#${puzzle.track}`}
            className="type-label inline-flex min-h-6 items-center gap-2 text-signal hover:underline"
          >
            <Icon name="arrow-left" className="size-4" />
            {track?.title}
          </SiteLink>
          <h1 className="type-title mt-3">{puzzle.title}</h1>
          <ChallengeFacts challenge={puzzle} className="mt-4" />
        </div>
      </header>
      <div className="page-width grid grid-cols-1 items-start gap-x-14 gap-y-6 pb-12 lg:grid-cols-12">
        <div className="grid grid-cols-1 gap-6 lg:col-span-7">
          <Brief {...puzzle} />
          <Evidence puzzle={puzzle} attempt={attempt} />
        </div>
        <div data-unsearched className="grid grid-cols-1 gap-6 lg:col-span-5">
          <FlagForm
            {...attempt}
            outcome={outcome}
            skill={puzzle.skill}
            flagFormat={puzzle.flagFormat}
            next={next}
          />
          {track && <TrackFinished track={track} progress={progress} />}
          <div className="grid noscript:hidden grid-cols-1 gap-4 print:hidden">
            <Hints puzzle={puzzle} shown={hints} />
            <AskForWalkthrough {...attempt} isFinished={Boolean(outcome)} />
          </div>
        </div>
      </div>
      {walkthrough && <Walkthrough {...walkthrough} />}
      <nav aria-label="Challenges" data-unsearched className="border-t print:hidden">
        <div className="page-width flex flex-wrap justify-between gap-x-10 gap-y-4 py-8 text-base">
          <SiteLink href="/haunted-hex/practice" className="text-link">
            All challenges
          </SiteLink>
          {next && <ArrowLink href={addressOf(next)}>{`Try “${next.title}”${caveatOf(next)}`}</ArrowLink>}
        </div>
      </nav>
    </div>
  );
}
