import { type ReactNode, useRef } from 'react';
import company from '#content/company.ts';
import content from '#content/scoping.ts';
import { type Brief, briefOf, briefText, dateline } from '#domain/scoping/brief.ts';
import { rangeText } from '#domain/scoping/estimate.ts';
import { SampleMark } from '#ui/badge.tsx';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { PrintButton } from '#ui/print-button.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { questionnaire } from './questionnaire.ts';
import { SendBrief } from './send-brief.tsx';
import type { Scoping } from './use-scoping.ts';

const headings = content.brief;
const letterhead = {
  title: `${content.hero.title}: ${headings.title}`,
  company: company.name,
  address: `${company.siteUrl}/scope`,
};
const deadlineTones = {
  passed: 'critical',
  tooSoon: 'critical',
  tight: 'medium',
  fits: 'info',
  unestimated: 'info',
} as const;

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="border-t pt-5 first:border-0 first:pt-0 print:pt-3">
      <h3 className="type-label mb-3 text-signal">{title}</h3>
      {children}
    </section>
  );
}

function Days({ days, retest, remarks }: Brief) {
  if (!days) return <p className="text-base text-muted">{[...remarks, retest].join(' ')}</p>;
  return (
    <Part title={headings.days}>
      <p className="flex flex-wrap items-center gap-3 font-semibold text-3xl tracking-tight break-after-avoid">
        {`${rangeText(days.total)} days`} {content.days?.sample && <SampleMark />}
      </p>
      <table className="even-digits mt-3 w-full text-[0.9375rem] leading-snug">
        <thead className="sr-only">
          <tr>
            <th scope="col">Work</th>
            <th scope="col">Days</th>
          </tr>
        </thead>
        <tbody>
          {[...days.lines, { label: 'Total', days: days.total }].map(({ label, days }) => (
            <tr key={label} className="border-t last:border-fg last:font-semibold">
              <th scope="row" className="py-2 pr-4 text-left [font-weight:inherit] print:py-1">
                {label}
              </th>
              <td className="whitespace-nowrap text-right">{rangeText(days)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="border-t py-2 text-[0.9375rem] leading-snug">{retest}</p>
      <p className="mt-2 text-muted text-sm">{remarks.join(' ')}</p>
    </Part>
  );
}

function Answers({ rows, onChange }: { rows: Brief['answers']; onChange: (step: string) => void }) {
  return (
    <dl className="divide-y text-base leading-snug">
      {rows.map(({ step, label, answer }) => (
        <div
          key={label}
          className="relative break-inside-avoid py-2.5 pr-20 print:grid print:grid-cols-[14rem_minmax(0,1fr)] print:items-baseline print:py-1 print:pr-0"
        >
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="wrap-anywhere whitespace-pre-line">
            {answer}
            <button
              type="button"
              aria-label={`Change: ${label}`}
              className="absolute top-2 right-0 min-h-11 px-1 text-link print:hidden"
              onClick={() => onChange(step)}
            >
              Change
            </button>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function BriefView({ state, actor }: Scoping) {
  const { answers, today, remark } = state.context;
  const sheet = useRef<HTMLDivElement>(null);
  const brief = briefOf(questionnaire, answers, today);
  const text = briefText(brief, headings, letterhead);

  return (
    <div ref={sheet}>
      <p className="type-label mb-2 hidden text-signal print:block">{content.hero.title}</p>
      <div className="-mt-3 flex flex-wrap items-center justify-between gap-x-8 gap-y-3 print:mt-0">
        <h2 tabIndex={-1} className="type-heading">
          {headings.title}
        </h2>
        <div className="flex flex-wrap gap-2 print:hidden">
          <Button
            size="small"
            onClick={() =>
              showAnswer(() => document.querySelector<HTMLElement>('#send-brief input'), { block: 'center' })
            }
          >
            Send to us
          </Button>
          <CopyButton text={text} copied="Brief copied">
            Copy
          </CopyButton>
          <PrintButton sheet={sheet} />
        </div>
      </div>
      <p className="mt-2 hidden text-muted text-sm print:block">{dateline(brief, letterhead)}</p>
      {remark === 'changeDropped' && (
        <Notice
          role="status"
          tone="info"
          title="That change was not finished, so it is not in your brief."
          className="mt-4 print:hidden"
        />
      )}
      <div className="mt-5 grid grid-cols-1 items-start gap-6 lg:grid-cols-12 print:block">
        <div className="paper grid grid-cols-1 gap-5 rounded-xl p-4 sm:p-8 lg:col-span-7 lg:row-span-2 print:block print:space-y-3 print:p-0">
          {brief.notices.map(({ title, text }) => (
            <Notice key={title} tone="medium" title={title} className="break-inside-avoid">
              {text}
            </Notice>
          ))}
          {brief.deadline && (
            <Notice tone={deadlineTones[brief.deadline.verdict]} title={brief.deadline.title}>
              {brief.deadline.text}
            </Notice>
          )}
          <Part title={headings.services}>
            <ul className="grid gap-4 text-base">
              {brief.services.map(({ slug, name, covers, why }) => (
                <li key={slug}>
                  <SiteLink href={`/services/${slug}`} className="font-semibold text-lg text-link">
                    {name}
                  </SiteLink>
                  <p className="font-medium">{`For: ${covers.join(', ')}`}</p>
                  <p className="text-muted">{why}</p>
                </li>
              ))}
            </ul>
          </Part>
          <Days {...brief} />
          <Part title={headings.prepare}>
            <CheckList items={brief.prepare} />
          </Part>
          <Part title={headings.receive}>
            <CheckList items={brief.receive} />
          </Part>
        </div>
        <div className="card p-4 sm:p-6 lg:col-span-5 print:mt-3 print:rounded-none print:border-x-0 print:border-b-0 print:px-0 print:pt-3 print:pb-0">
          <Part title={headings.answers}>
            <Answers rows={brief.answers} onChange={(step) => actor.send({ type: 'change', step })} />
          </Part>
        </div>
        <SendBrief brief={brief} text={text} />
      </div>
      <Button
        variant="secondary"
        size="small"
        className="mt-4 mr-3 print:hidden"
        onClick={() => actor.send({ type: 'back' })}
      >
        Back
      </Button>
    </div>
  );
}
