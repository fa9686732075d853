import type { Home } from '#content/schemas/home.ts';
import { Badge, SampleMark } from '#ui/badge.tsx';

/** What stands between asterisks is the proof, and is marked. */
function Evidence({ line }: { line: string }) {
  const [before, proof, after] = line.split('*');
  return (
    <span className="block">
      {before}
      {proof && <strong className="text-critical">{proof}</strong>}
      {after}
    </span>
  );
}

export function FindingCard({ finding }: { finding: Home['report']['finding'] }) {
  return (
    <article className="card p-5 lifted-paper sm:p-8">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-2 font-mono text-muted text-sm">
        {finding.id}
        <Badge tone="critical">Critical</Badge>
        <span className="flex-1">{finding.weakness}</span>
        <SampleMark />
      </p>
      <h3 className="type-subheading mt-4">{finding.title}</h3>
      <pre className="mt-4 whitespace-pre-wrap rounded-lg bg-page p-4 text-sm leading-7">
        <Evidence line={finding.request} />
        <Evidence line={finding.response} />
      </pre>
      <dl className="mt-5 grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-2 text-base">
        <dt className="font-semibold">Impact</dt>
        <dd className="text-muted">{finding.impact}</dd>
        <dt className="font-semibold">Fix</dt>
        <dd className="text-muted">{finding.fix}</dd>
      </dl>
    </article>
  );
}
