import company from '#content/company.ts';
import type { MenuLink } from '#content/schemas/navigation.ts';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { leavesSite, SiteLink } from '#ui/site-link.tsx';

export const booking = company.links.booking;

/** The bar shows these where it has the room. */
export const lesserActions: MenuLink[] = [
  { label: 'Free Audit', href: '/security-assessment' },
  ...(booking ? [{ label: 'Schedule a Call', href: booking }] : []),
];

interface MenuLinksProps {
  links: MenuLink[];
  onChoose: () => void;
  className?: string;
}

export function MenuLinks({ links, onChoose, className }: MenuLinksProps) {
  return (
    <ul className={className}>
      {links.map(({ label, href }) => (
        <li key={href}>
          <SiteLink
            href={href}
            onClick={onChoose}
            className={cx(
              'flex min-h-11 items-center justify-between gap-2 rounded-md px-3 py-1 leading-tight hover:bg-raised',
              'aria-[current]:bg-raised aria-[current]:font-semibold aria-[current]:text-signal',
            )}
          >
            {label}
            {leavesSite(href) && <Icon name="arrow-up-right" className="size-4 text-muted" />}
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}

/** Each group stands where its first link does. */
export function MoreLinks({ links, onChoose }: MenuLinksProps) {
  return (
    <div className="grid grid-cols-2 gap-y-4">
      {[...new Set(links.map(({ group }) => group))].map((name = '') => (
        <div key={name} className="last:odd:col-span-2">
          {name && <p className="type-label mb-1 px-3 text-signal">{name}</p>}
          <MenuLinks
            links={links.filter(({ group = '' }) => group === name)}
            onChoose={onChoose}
            className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))]"
          />
        </div>
      ))}
    </div>
  );
}
