import type { SectionOf } from '#content/schemas/service-sections.ts';
import { cx } from '#ui/cx.ts';
import { entryId } from './entry-id.ts';

/** A timeline that runs across the page; the bits at each step show how far the work has come. */
export function Phases({ id, items }: SectionOf<'phases'>) {
  const columns = items.length % 3 === 0 || items.length === 5 ? 'lg:grid-cols-3' : 'lg:grid-cols-4';
  return (
    <ol className={cx('grid grid-cols-1 gap-x-6 gap-y-6 sm:gap-y-10 sm:grid-cols-2', columns)}>
      {items.map(({ title, text, note }, index) => (
        <li key={title} id={entryId(id, index)}>
          <div aria-hidden="true" className="flex items-center gap-1">
            <span className="mr-2 font-mono text-signal text-sm">{String(index + 1).padStart(2, '0')}</span>
            {items.map((other, position) => (
              <span
                key={other.title}
                className={cx('size-2.5 border', position <= index && 'border-signal bg-signal')}
              />
            ))}
            <span className="ml-2 flex-1 border-t" />
          </div>
          <h3 className="type-subheading mt-1.5 sm:mt-4">{title}</h3>
          <p className="mt-1 sm:pr-4 text-base text-muted">{text}</p>
          {note && <p className="mt-2 font-mono text-signal text-sm">{note}</p>}
        </li>
      ))}
    </ol>
  );
}
