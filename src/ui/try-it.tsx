import { Icon } from './icon.tsx';
import { SiteLink } from './site-link.tsx';

export const tryItHeading = { id: 'try-it', text: 'Free, with no sign-up' };

/** The free tools, guides and challenges that fit a page. */
export function TryIt({ links }: { links: { label: string; href: string; text?: string | undefined }[] }) {
  if (links.length === 0) return null;
  return (
    <nav data-unsearched aria-labelledby={tryItHeading.id} className="card overflow-hidden print:hidden">
      <h2 id={tryItHeading.id} className="type-label border-b px-5 py-3 text-signal">
        {tryItHeading.text}
      </h2>
      <ul className="divide-y">
        {links.map(({ label, href, text }) => (
          <li key={href} className="relative flex items-center gap-4 px-5 py-3 hover:bg-raised">
            <div className="min-w-0 flex-1 text-base leading-snug">
              <SiteLink href={href} className="stretched-link font-semibold">
                {label}
              </SiteLink>
              {text && <p className="text-muted">{text}</p>}
            </div>
            <Icon name="arrow-right" className="size-4 text-signal" />
          </li>
        ))}
      </ul>
    </nav>
  );
}
