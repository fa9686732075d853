import navigation from '#content/navigation.ts';
import { ButtonLink } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { Logo } from '#ui/logo.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { booking } from './menu-links.tsx';
import { MobileMenu } from './mobile-menu.tsx';
import { MoreMenu } from './more-menu.tsx';
import { SearchLink } from './search-link.tsx';
import type { LazyParts } from './use-lazy-parts.ts';

const barButton = 'h-10 whitespace-nowrap px-[0.7em]';
const barIcon =
  'flex h-11 min-w-9 shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-lg hover:bg-raised hover:text-fg lg:min-w-8';

export function Header(parts: Partial<LazyParts>) {
  const { mobileMenu, moreMenu, search } = parts;
  const closeMenu = () => mobileMenu?.send({ type: 'choose' });
  return (
    <header
      lang="en-IN"
      className="fixed inset-x-0 top-0 z-40 h-bar border-b bg-page print:static print:h-12"
    >
      <a
        href="#main"
        className="absolute top-3 left-3 z-50 rounded-lg bg-signal px-4 py-2 font-semibold text-on-signal not-focus:-translate-y-24 print:hidden"
      >
        Skip to content
      </a>
      <div className="mx-auto flex h-full max-w-[100rem] items-center px-5 sm:px-8 lg:gap-2 lg:px-4 lg:text-[0.8125rem] xl:gap-3 xl:px-5 min-[90rem]:gap-5 min-[90rem]:px-8 min-[90rem]:text-sm">
        <SiteLink href="/" onClick={closeMenu} className="min-w-0 lg:shrink-0">
          <Logo />
        </SiteLink>
        <nav aria-label="Main" className="hidden h-full lg:block print:hidden">
          <ul className="bar-links">
            {navigation.main.map(({ label, href }) => (
              <li key={href}>
                <SiteLink href={href} className="bar-link">
                  {label}
                </SiteLink>
              </li>
            ))}
            <MoreMenu menu={moreMenu} />
          </ul>
        </nav>
        <div className="bar-actions">
          <SiteLink
            href="/emergency"
            title="Emergency"
            onClick={closeMenu}
            className={cx(barIcon, 'font-semibold')}
          >
            <Icon name="siren" className="size-5 text-critical" />
            <span data-with-room="emergency">Emergency</span>
          </SiteLink>
          <SearchLink
            search={search}
            aria-label="Search"
            title="Search (/)"
            aria-keyshortcuts="/ Control+K"
            onClick={closeMenu}
            className={cx(barIcon, 'text-muted')}
          >
            <Icon name="search" />
          </SearchLink>
          <div className="contents max-lg:hidden">
            {booking && (
              <SiteLink
                href={booking}
                title="Schedule a Call"
                data-with-room="call"
                className={cx(barIcon, 'text-muted')}
              >
                <Icon name="calendar-clock" />
                <span>Schedule a Call</span>
              </SiteLink>
            )}
            <ButtonLink
              href="/security-assessment"
              variant="secondary"
              size="custom"
              data-with-room="audit"
              className={barButton}
            >
              Free Audit
            </ButtonLink>
            <ButtonLink href="/contact" size="custom" className={barButton}>
              Get Protected
            </ButtonLink>
          </div>
        </div>
        <MobileMenu {...parts} />
      </div>
    </header>
  );
}
