import type { ReactNode } from 'react';

/** Says in words what each numbered `Marker` of a drawing stands for. */
export function Legend({ rows }: { rows: { key: string; text: ReactNode; aside: ReactNode }[] }) {
  return (
    <ol className="mt-2 -mb-2 divide-y">
      {rows.map(({ key, text, aside }, index) => (
        <li key={key} className="flex items-baseline gap-3 py-2.5">
          <span aria-hidden="true" className="font-mono text-muted">
            {index + 1}
          </span>
          <span className="min-w-0 flex-1">{text}</span>
          {aside}
        </li>
      ))}
    </ol>
  );
}
