import home from '#content/home.ts';
import { ArrowLink } from '#ui/button.tsx';

/** A next step for each kind of visitor. */
export function Needs() {
  if (!home.needs?.length) return null;
  return (
    <nav aria-label="Where to start" className="border-t bg-panel/60">
      <ul className="page-width grid grid-cols-1 gap-x-10 py-3 max-sm:divide-y sm:grid-cols-2 lg:grid-cols-4 lg:py-6">
        {home.needs.map(({ title, label, href }) => (
          <li key={title} className="relative py-4">
            <p className="type-subheading">{title}</p>
            <ArrowLink href={href} className="stretched-link mt-1 text-base">
              {label}
            </ArrowLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}
