import type { ReactNode } from 'react';

export interface Step {
  title: string;
  text: ReactNode;
  /** When it happens, or what comes out of it. */
  note?: ReactNode;
  anchor?: string;
}

export function Timeline({ steps }: { steps: Step[] }) {
  return (
    <ol>
      {steps.map(({ title, text, note, anchor }, index) => (
        <li
          key={title}
          id={anchor}
          className="group grid grid-cols-[2.25rem_minmax(0,1fr)] gap-x-4 sm:gap-x-5"
        >
          <div aria-hidden="true" className="flex flex-col items-center">
            <span className="grid size-9 place-items-center rounded-md border border-signal/50 font-mono text-signal text-sm">
              {String(index + 1).padStart(2, '0')}
            </span>
            <span className="flex-1 border-l group-last:hidden" />
          </div>
          <div className="pt-1 pb-5 sm:pb-8 group-last:pb-0">
            <h3 className="type-subheading">{title}</h3>
            <p className="measure mt-1.5 text-base text-muted">{text}</p>
            {note && <p className="mt-2 font-mono text-signal text-sm">{note}</p>}
          </div>
        </li>
      ))}
    </ol>
  );
}
