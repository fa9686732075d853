import type { Home } from '#content/schemas/home.ts';
import { ReportExcerpt } from '#ui/report-excerpt.tsx';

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
  const evidence = [finding.request, finding.response].map((line) => <Evidence key={line} line={line} />);
  return (
    <ReportExcerpt
      reference={`${finding.id} · ${finding.weakness}`}
      severity="critical"
      subject={finding.title}
      items={[
        { label: 'Evidence', text: evidence, isCode: true },
        { label: 'Impact', text: finding.impact },
        { label: 'Fix', text: finding.fix },
      ]}
      className="lifted-paper bg-panel"
    />
  );
}
