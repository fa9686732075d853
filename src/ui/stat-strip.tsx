import type { ReactNode } from 'react';
import { SampleMark } from './badge.tsx';

export interface Stat {
  value: ReactNode;
  label: string;
  sample?: boolean | undefined;
}

export function StatStrip({ stats }: { stats: Stat[] }) {
  if (stats.length === 0) return null;
  return (
    <div className="stat-strip">
      <dl className="page-width grid grid-cols-2 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {stats.map(({ value, label, sample }) => (
          <div
            key={label}
            className="flex flex-col-reverse justify-end gap-1 py-6 max-md:even:border-l max-md:even:pl-5 max-md:nth-[n+3]:border-t max-md:last:odd:col-span-2 md:not-first:border-l md:py-8 md:not-first:pl-6 lg:not-first:pl-8"
          >
            <dt className="pr-2 text-[0.9375rem] text-muted leading-snug">
              {label} {sample && <SampleMark />}
            </dt>
            <dd className="font-medium text-[clamp(1.875rem,1.3rem+2vw,2.875rem)] even-digits leading-tight tracking-tighter">
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
