import type { ReactNode } from 'react';
import { Icon } from '#ui/icon.tsx';

export function Fold({ id, title, children }: { id: string; title: string; children: ReactNode }) {
  return (
    <details id={id} suppressHydrationWarning className="group/fold border-b">
      <summary className="flex list-none justify-between gap-6 py-4 font-semibold leading-snug hover:text-signal [&::-webkit-details-marker]:hidden">
        {title}
        <Icon
          name="chevron-down"
          className="size-5 text-signal transition-transform group-open/fold:rotate-180"
        />
      </summary>
      <div className="grid grid-cols-1 gap-4 pb-6">{children}</div>
    </details>
  );
}
