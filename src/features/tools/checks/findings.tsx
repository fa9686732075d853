import { type Finding, needsAttention, type Report } from '#domain/checks/report.ts';
import { signedPoints, statusWords, trialText } from '#domain/checks/report-text.ts';
import { toneText } from '#ui/badge.tsx';
import { ArrowLink } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { type FindingChoices, FixBox } from './fix-box.tsx';
import { SendJob } from './send-job.tsx';

const looks = {
  fail: { icon: 'circle-x', colour: toneText.critical },
  warn: { icon: 'triangle-exclamation-point', colour: toneText.medium },
  pass: { icon: 'circle-check', colour: toneText.success },
  'not-tested': { icon: 'circle-dashed', colour: toneText.neutral },
} as const;

const rowClass = 'grid grid-cols-[1.25rem_minmax(0,1fr)_auto_1rem] gap-x-3 px-4 py-4 sm:px-7 print:py-2';

function Headline({ status, title, detail, points }: Finding) {
  const { icon, colour } = looks[status];
  return (
    <>
      <Icon name={icon} className={cx('mt-0.5 size-5', colour)} />
      <span className="text-base max-sm:contents">
        <span className="font-semibold sm:mr-2">{title}</span>{' '}
        <span className="col-span-3 col-start-2 row-start-2 text-muted [overflow-wrap:anywhere]">
          {detail}
        </span>
      </span>
      <span className={cx('whitespace-nowrap font-mono text-sm leading-6', colour)}>
        {points ? (
          <>
            <span className="sr-only">{statusWords[status]}, points: </span>
            {signedPoints(points)}
          </>
        ) : (
          statusWords[status]
        )}
      </span>
    </>
  );
}

function Note({ label, children }: { label: string; children: string }) {
  return (
    <p className="measure text-muted">
      <span className="font-medium text-fg">{label}. </span>
      {children}
    </p>
  );
}

interface FindingsProps extends FindingChoices {
  report: Report;
  /** Empty for pasted headers. */
  domain: string;
  /** Keeps apart the findings of several reports on one page. */
  prefix?: string;
}

function fixLabel(finding: Finding): string {
  if (!needsAttention(finding)) return finding.status === 'pass' ? 'Optional' : 'What to do';
  if (finding.onTrial) return 'Next step';
  return finding.next ? 'Fix, step 1' : 'Fix';
}

function FindingRow({
  finding,
  report,
  domain,
  prefix = '',
  ...choices
}: FindingsProps & { finding: Finding }) {
  const id = prefix + finding.id;
  const { title, why, advice, evidence = [], snippets = [], next, onTrial } = finding;
  if (!why && !advice) {
    return (
      <li className={cx('border-t', rowClass)}>
        <Headline {...finding} />
      </li>
    );
  }

  return (
    <li id={prefix ? id : undefined} className="border-t">
      <details
        open={choices.opened.includes(id)}
        onToggle={(event) => choices.send({ type: 'finding.toggle', id, isOpen: event.currentTarget.open })}
        className="group"
      >
        <summary
          className={cx(rowClass, '-outline-offset-2 hover:bg-raised [&::-webkit-details-marker]:hidden')}
        >
          <Headline {...finding} />
          <Icon
            name="chevron-down"
            className="mt-1 size-4 text-muted transition-transform group-open:rotate-180 print:hidden"
          />
        </summary>
        <div
          className={cx(
            'space-y-3 px-4 pt-1 pb-5 text-[0.9375rem] sm:pr-7 sm:pl-15',
            !needsAttention(finding) && 'print:hidden',
          )}
        >
          {evidence.length > 0 && (
            <ul className="space-y-1.5 border-l-2 pl-3 font-mono text-[0.8125rem] [overflow-wrap:anywhere]">
              {[...new Set(evidence)].map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
          {why && <Note label="Why it matters">{why}</Note>}
          {onTrial && <Note label="On trial">{trialText(onTrial)}</Note>}
          {advice && <Note label={fixLabel(finding)}>{advice}</Note>}
          <FixBox title={title} snippets={snippets} {...choices} />
          {finding.id === 'dmarc' && (
            <ArrowLink href="/tools/dmarc-reports" className="print:hidden">
              Read your DMARC reports
            </ArrowLink>
          )}
          {next?.advice && <Note label={onTrial ? 'After that' : 'Step 2'}>{next.advice}</Note>}
          <FixBox title={`${title}, step 2`} snippets={next?.snippets ?? []} {...choices} />
          {needsAttention(finding) && (
            <SendJob finding={finding} target={report.target} domain={domain} server={choices.server} />
          )}
        </div>
      </details>
    </li>
  );
}

export function Findings(props: FindingsProps) {
  return (
    <ul aria-label="Findings, worst first">
      {props.report.findings.map((finding) => (
        <FindingRow key={finding.id} finding={finding} {...props} />
      ))}
    </ul>
  );
}
