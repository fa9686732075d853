import * as v from 'valibot';
import { confirm, distinctBy, isoDate, text } from './fields.ts';

export const severities = ['critical', 'high', 'medium', 'low'] as const;

/** Text for a PDF, whose embedded font would draw anything else as the wrong letter. */
export const printable = v.pipe(
  text,
  v.regex(/^[\n -~\u00a0-\u017f–—‘’“”•…€₹]*$/, 'The report’s font has Latin letters and common punctuation only.'),
);

const namedPoint = v.strictObject({ title: printable, text: printable });

const finding = v.strictObject({
  id: printable,
  title: printable,
  severity: v.picklist(severities, `Write one of ${severities.join(', ')}.`),
  /** Its CWE or CVE, or the control that is missing. */
  weakness: printable,
  cvss: v.optional(v.strictObject({ score: v.pipe(v.number(), v.minValue(0), v.maxValue(10)), vector: printable })),
  target: printable,
  description: printable,
  /** Lines of a transcript. One that starts with # is a remark. */
  evidence: v.array(v.union([v.literal(''), printable])),
  scenario: printable,
  shortTermFix: printable,
  longTermFix: printable,
  status: v.picklist(['fixed', 'partly fixed', 'open'], 'Write fixed, partly fixed or open.'),
  retest: printable,
});

const document = v.strictObject({
  client: printable,
  period: printable,
  issued: isoDate,
  verdict: printable,
  summary: v.array(printable),
  priorities: v.array(printable),
  strengths: v.array(printable),
  scope: v.array(namedPoint),
  rules: v.array(printable),
  exclusions: v.array(printable),
  method: v.array(namedPoint),
  limits: printable,
  findings: distinctBy(finding, 'id', 'An earlier finding has the same id.'),
});

export const mayBeEmptyFolder = true;

export const schema = v.strictObject({
  title: printable,
  description: text,
  /** What the build sets as a PDF. Not used where `public/resources/<slug>.pdf` exists. */
  document: v.optional(document),
  confirm,
});

/** Newest first, with the owner's own files before the rest. */
export const compare = (a: Report, b: Report) => (b.document?.issued ?? '9999').localeCompare(a.document?.issued ?? '9999');

export const reportHref = (slug: string) => `/resources/${slug}.pdf`;

// Other pages link to these. Deleting one takes its links away, while a mistyped address still stops the build.
const linkedReports = ['web-application-test-sample', 'vulnerability-assessment-sample', 'cloud-review-sample'];

export const emptySections = (_: Report[], slugs: string[]) => [
  ...(slugs.length === 0 ? ['/resources#reports'] : []),
  ...linkedReports.filter((slug) => !slugs.includes(slug)).map(reportHref),
];

export type Report = v.InferOutput<typeof schema>;
export type ReportDocument = v.InferOutput<typeof document>;
export type Finding = v.InferOutput<typeof finding>;
export type Severity = Finding['severity'];

/** A report as the resources page lists it. */
export interface Download {
  title: string;
  description: string;
  href: string;
  bytes: number;
  /** Known only for a report that the build sets. */
  contents?: { verdict: string; counts: { severity: Severity; count: number }[] };
}
