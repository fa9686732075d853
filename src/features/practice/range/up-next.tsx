import challenges from 'virtual:challenges';
import { type Progress, suggestNext, tally } from '#domain/practice/progress.ts';
import { useIsPhone } from '#ui/browser/use-is-phone.ts';
import { Actions } from '#ui/button.tsx';
import { Eyebrow } from '#ui/section.tsx';
import { ChallengeFacts } from '../challenge-facts.tsx';
import { addressOf } from '../tracks.ts';
import { ProgressBar } from './progress-bar.tsx';

const allDone = {
  title: 'The hotel is quiet again',
  summary: 'No challenge is left open. Each track below says what you have learnt.',
};

export function UpNext({ progress }: { progress: Progress }) {
  const next = suggestNext(challenges, progress, undefined, useIsPhone());
  const isNew = tally(challenges, progress).open.length === challenges.length;
  const { title, summary } = next ?? allDone;
  return (
    <section aria-label="Suggested next" className="card glowing p-5 sm:p-8">
      <ProgressBar challenges={challenges} progress={progress} />
      <Eyebrow className="mt-6">{isNew ? 'Start here' : 'Next'}</Eyebrow>
      <h2 className="type-subheading mt-2 sm:text-2xl">{title}</h2>
      {/* Room for the longest, so that nothing moves when a returning visitor's suggestion appears. */}
      <p className="mt-2 min-h-[3lh] text-base text-muted sm:min-h-[2lh]">{summary}</p>
      {next && <ChallengeFacts challenge={next} className="mt-2" />}
      <Actions
        className="mt-5"
        links={[
          next
            ? { label: 'Open the challenge', href: addressOf(next) }
            : { label: 'See our training', href: '/training' },
        ]}
      />
    </section>
  );
}
