import { useMemo, useRef } from 'react';
import company from '#content/company.ts';
import { checks } from '#domain/checks/checks.ts';
import type { TextLength } from '#domain/checks/report-text.ts';
import {
  exampleNotice,
  factsOf,
  type Summary,
  summaryCsv,
  summaryText,
} from '#domain/dmarc-reports/summary.ts';
import { verdictOf } from '#domain/dmarc-reports/verdict.ts';
import { cautionsOf, headlineOf, reasonsOf } from '#domain/dmarc-reports/wording.ts';
import { useFlow } from '#flows/flow.ts';
import { SampleMark, toneText } from '#ui/badge.tsx';
import { download } from '#ui/browser/download.ts';
import { Button } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { CopyAndPrint, HandOver } from '../checks/report-actions.tsx';
import { PanelSection } from '../panel-section.tsx';
import { DayChart } from './day-chart.tsx';
import { dmarcReportsFlow } from './flow.ts';
import { NextRecord } from './next-record.tsx';
import { Senders } from './senders.tsx';

const looks = {
  ready: { icon: 'circle-check', colour: toneText.success },
  'not-yet': { icon: 'triangle-exclamation-point', colour: toneText.medium },
  'too-little': { icon: 'circle-dashed', colour: toneText.info },
} as const;

export function DomainSummary({ domain, isExample, unreadFiles }: Omit<Summary, 'verdict' | 'marks'>) {
  const [{ context }] = useFlow(dmarcReportsFlow);
  const { marks } = context;
  const sheet = useRef<HTMLElement>(null);
  const verdict = useMemo(() => verdictOf(domain, marks), [domain, marks]);
  const summary = { domain, verdict, marks, isExample, unreadFiles };
  const { icon, colour } = looks[verdict.kind];
  const asText = (length: TextLength = 'whole') =>
    summaryText(summary, Date.now(), length === 'whole' ? 200 : 30);
  const saveCsv = () =>
    download(`dmarc-${domain.name.replace(/[^\w.-]/g, '')}.csv`, 'text/csv', summaryCsv(summary));

  return (
    <section ref={sheet} aria-label={domain.name} className="card text-base">
      <PanelSection>
        <p className="type-label mb-3 hidden print:block">{company.name} · DMARC reports</p>
        {isExample && (
          <p className="mb-3 text-muted text-sm">
            <SampleMark>Example</SampleMark> {exampleNotice}
          </p>
        )}
        <h2 className="font-mono text-[0.9375rem]">{domain.name}</h2>
        <p
          aria-live="polite"
          className={cx('mt-2 flex gap-3 font-semibold text-xl leading-snug tracking-tight', colour)}
        >
          <Icon name={icon} className="mt-0.5 size-6" />
          {headlineOf(verdict)}
        </p>
        <ul className="measure mt-3 list-disc space-y-1.5 pl-5">
          {reasonsOf(verdict).map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
          {cautionsOf(verdict, unreadFiles, Date.now()).map((caution) => (
            <li key={caution} className="text-muted">
              {caution}
            </li>
          ))}
        </ul>
        <dl className="mt-5 flex flex-wrap gap-x-10 gap-y-3">
          {Object.entries(factsOf(domain, verdict)).map(([term, value]) => (
            <div key={term}>
              <dt className="text-muted text-sm">{term}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      </PanelSection>
      <Senders {...summary} />
      <NextRecord domain={domain.name} verdict={verdict} isExample={isExample} />
      <DayChart domain={domain} />
      <PanelSection className="flex flex-wrap gap-2 border-t print:hidden">
        <CopyAndPrint asText={asText} sheet={sheet} />
        <Button variant="secondary" size="small" onClick={saveCsv}>
          <Icon name="download" className="size-4" />
          Download CSV
        </Button>
      </PanelSection>
      {!isExample && (
        <HandOver
          title={`DMARC reports: ${domain.name}`}
          asText={asText}
          assessmentType={checks.email.assessmentType}
        />
      )}
    </section>
  );
}
