import type { ReactNode } from 'react';
import { cx } from './cx.ts';

export function Eyebrow({ children, className }: { children: ReactNode; className?: string }) {
  return <p className={cx('type-label text-signal', className)}>{children}</p>;
}

const surfaces = { ink: 'border-t', panel: 'border-t bg-panel/60', paper: 'paper' };

interface SectionProps {
  id?: string;
  eyebrow?: ReactNode;
  title: ReactNode;
  lead?: ReactNode;
  /** A link or a control that belongs to the heading. */
  action?: ReactNode;
  surface?: keyof typeof surfaces;
  /** `split` sets the heading beside the body on wide screens. */
  layout?: 'stacked' | 'split';
  children: ReactNode;
}

export function Section({
  id,
  eyebrow,
  title,
  lead,
  action,
  surface = 'ink',
  layout = 'stacked',
  children,
}: SectionProps) {
  const isSplit = layout === 'split';
  return (
    <section id={id} className={cx('-scroll-mt-4 py-12 lg:py-24 print:py-5', surfaces[surface])}>
      <div
        className={cx(
          'page-width grid grid-cols-1 gap-7 lg:gap-y-10 print:block',
          isSplit && 'lg:grid-cols-12 lg:gap-x-14',
        )}
      >
        <div
          className={cx(
            'flex flex-wrap gap-x-10 gap-y-6 print:mb-4 print:break-inside-avoid print:break-after-avoid',
            isSplit ? 'flex-col items-start lg:col-span-5' : 'items-end justify-between',
          )}
        >
          <div className="max-w-full lg:max-w-3xl">
            {eyebrow && <Eyebrow className="mb-3">{eyebrow}</Eyebrow>}
            <h2 className="type-heading">{title}</h2>
            {lead && <p className="measure mt-4 text-muted">{lead}</p>}
          </div>
          {action}
        </div>
        <div className={cx(isSplit && 'lg:col-span-7')}>{children}</div>
      </div>
    </section>
  );
}
