import { toCsv } from '../csv.ts';
import { countOf } from '../wording.ts';
import type { DomainReports, Marks, Sender } from './collection.ts';
import { periodOf } from './days.ts';
import { isFailing, type Verdict } from './verdict.ts';
import {
  cautionsOf,
  headlineOf,
  many,
  passedShare,
  policyInWords,
  reasonsOf,
  standingWords,
} from './wording.ts';

export const exampleNotice = 'An invented example: none of these reports is real.';

const order = ['other-name', 'unknown', 'passing', 'forwarded'];

/** Those that need a decision first, and the busiest first among them. A mark moves none. */
export const sendersInOrder = ({ senders }: DomainReports) =>
  [...senders.values()].sort(
    (a, b) => order.indexOf(a.standing) - order.indexOf(b.standing) || b.messages - a.messages,
  );

export function factsOf(domain: DomainReports, verdict: Verdict): Record<string, string> {
  const reports = [...domain.reports.values()];
  const first = reports.reduce((earliest, { begin }) => Math.min(earliest, begin), Infinity);
  const receivers = new Set(reports.map(({ receiverId }) => receiverId));
  return {
    Messages: countOf(domain.messages),
    Passed: `${countOf(domain.passed)} (${passedShare(domain)})`,
    Reports: `${countOf(reports.length)}, from ${many(receivers.size, 'receiver')}`,
    // A report ends at midnight, or a second before.
    Period: periodOf(first, Math.max(first, verdict.newest - 1000)),
    Policy: policyInWords(verdict),
  };
}

function whose(sender: Sender, marks: Marks, { mended }: Verdict): string {
  if (mended.has(sender)) return 'has passed since';
  const isOurs = marks[sender.key];
  return !isFailing(sender) ? '' : isOurs === undefined ? 'not marked' : isOurs ? 'ours' : 'not ours';
}

export interface Summary {
  domain: DomainReports;
  verdict: Verdict;
  marks: Marks;
  isExample: boolean;
  unreadFiles: number;
}

export function summaryText(
  { domain, verdict, marks, isExample, unreadFiles }: Summary,
  now: number,
  maxSenders: number,
): string {
  const senders = sendersInOrder(domain);
  const lineOf = (sender: Sender) =>
    `- ${sender.name}: ${[standingWords[sender.standing], many(sender.messages, 'message'), whose(sender, marks, verdict)].filter(Boolean).join(', ')}`;
  return [
    ...(isExample ? [exampleNotice] : []),
    `DMARC reports for ${domain.name}`,
    headlineOf(verdict),
    ...[...reasonsOf(verdict), ...cautionsOf(verdict, unreadFiles, now)].map((line) => `- ${line}`),
    '',
    ...Object.entries(factsOf(domain, verdict)).map((fact) => fact.join(': ')),
    '',
    'Senders:',
    ...senders.slice(0, maxSenders).map(lineOf),
    ...(senders.length > maxSenders ? [`- and ${countOf(senders.length - maxSenders)} more`] : []),
  ].join('\n');
}

/** A row for each address of each sender, so that the columns add up to the totals. */
export const summaryCsv = ({ domain, verdict, marks, isExample }: Summary) =>
  toCsv([
    ['Domain', 'Sender', 'Standing', 'Whose', 'Address', 'Messages', 'Passed'],
    ...sendersInOrder(domain).flatMap((sender) =>
      [...sender.addresses].map(([address, { messages, passed }]) => [
        isExample ? `${domain.name} (invented)` : domain.name,
        sender.name,
        standingWords[sender.standing],
        whose(sender, marks, verdict),
        address,
        messages,
        passed,
      ]),
    ),
  ]);
