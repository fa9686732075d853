import { useId, useMemo } from 'react';
import type { Sender } from '#domain/dmarc-reports/collection.ts';
import { periodOf } from '#domain/dmarc-reports/days.ts';
import { type Summary, sendersInOrder } from '#domain/dmarc-reports/summary.ts';
import { isFailing } from '#domain/dmarc-reports/verdict.ts';
import { adviceFor, many, standingWords } from '#domain/dmarc-reports/wording.ts';
import { countOf } from '#domain/wording.ts';
import { toneText } from '#ui/badge.tsx';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { PanelSection } from '../panel-section.tsx';
import { FirstFew } from './first-few.tsx';
import { dmarcReportsFlow } from './flow.ts';

const colours = {
  passing: toneText.success,
  forwarded: toneText.info,
  'other-name': toneText.medium,
  unknown: toneText.medium,
};

const mark = (senders: Sender[], isOurs: boolean | undefined) =>
  dmarcReportsFlow.actor().send({ type: 'mark', senders: senders.map(({ key }) => key), isOurs });

function Whose({ sender, isOurs }: { sender: Sender; isOurs: boolean | undefined }) {
  const group = useId();
  return (
    <fieldset className="mt-1 flex flex-wrap gap-x-4 text-[0.9375rem] sm:gap-x-6">
      <legend className="sr-only">Is this sender yours? {sender.name}</legend>
      {Object.entries({ Mine: true, 'Not mine': false, 'Not sure': undefined }).map(([label, value]) => (
        <label key={label} className="flex min-h-11 cursor-pointer items-center gap-1.5">
          <input
            type="radio"
            name={group}
            checked={isOurs === value}
            onChange={({ target }) => {
              mark([sender], value);
              // The verdict above may grow.
              showAnswer(() => target);
            }}
            className="size-5 accent-signal"
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function SenderRow({ sender, domain, verdict, marks }: Summary & { sender: Sender }) {
  const { name, standing, messages, passed, first, last, addresses } = sender;
  const isMended = verdict.mended.has(sender);
  const advice = isMended
    ? 'Its later mail passes, so it seems to be mended.'
    : adviceFor(sender, domain.name);
  return (
    <li className="py-4 print:break-inside-avoid">
      <p className="flex flex-wrap items-baseline justify-between gap-x-4">
        <span className="font-semibold">{name}</span>{' '}
        <span className={cx('font-mono text-sm', colours[standing])}>{standingWords[standing]}</span>
      </p>
      <p className="text-muted text-sm">
        {many(messages, 'message')}, {countOf(passed)} passed. {periodOf(first, last)}.
      </p>
      {advice && <p className="measure mt-2 text-[0.9375rem] text-muted">{advice}</p>}
      {isFailing(sender) && !isMended && <Whose sender={sender} isOurs={marks[sender.key]} />}
      <details className="text-sm print:hidden">
        <summary className="text-link w-fit cursor-pointer py-2">
          Addresses<span className="sr-only"> of {name}</span>
        </summary>
        <FirstFew
          items={[...addresses].sort(([, a], [, b]) => b.messages - a.messages)}
          first={10}
          what="addresses"
        >
          {(shown) => (
            <ul className="space-y-1 border-l-2 pl-3">
              {shown.map(([address, count]) => (
                <li key={address}>
                  <span className="font-mono">{address}</span>: {many(count.messages, 'message')}
                </li>
              ))}
            </ul>
          )}
        </FirstFew>
      </details>
    </li>
  );
}

export function Senders(summary: Summary) {
  const { domain, verdict } = summary;
  const id = useId();
  const senders = useMemo(() => sendersInOrder(domain), [domain]);
  const groups = {
    'Senders that fail': senders.filter(isFailing),
    'Senders that pass or forward': senders.filter((sender) => !isFailing(sender)),
  };

  function disownTheRest() {
    mark(verdict.undecided, false);
    showAnswer(
      () => document.getElementById(id)?.closest('section')?.querySelector<HTMLElement>('[aria-live]'),
      { block: 'center' },
    );
  }

  return Object.entries(groups).map(
    ([title, group], place) =>
      group.length > 0 && (
        <PanelSection key={title} className="border-t pb-2">
          <h3 className="type-label text-muted">{title}</h3>
          <FirstFew items={group} first={10} what="senders">
            {(shown) => (
              <ul aria-label={title} className="divide-y">
                {shown.map((sender) => (
                  <SenderRow key={sender.key} sender={sender} {...summary} />
                ))}
              </ul>
            )}
          </FirstFew>
          {place === 0 && (
            <div id={id} className="print:hidden">
              {verdict.undecided.length > 3 && (
                <Button variant="secondary" size="small" className="mb-4" onClick={disownTheRest}>
                  None of the {countOf(verdict.undecided.length)} unmarked senders is mine
                </Button>
              )}
            </div>
          )}
        </PanelSection>
      ),
  );
}
