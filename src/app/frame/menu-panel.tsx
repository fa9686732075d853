import company from '#content/company.ts';
import navigation from '#content/navigation.ts';
import { telHref } from '#domain/contact-links.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { lesserActions, MenuLinks, MoreLinks } from './menu-links.tsx';
import { type Search, SearchLink } from './search-link.tsx';

export const triggerClass = '-mr-2 grid size-11 place-items-center rounded-lg hover:bg-raised';

export function MenuPanel({ search, onChoose }: { search?: Search; onChoose: () => void }) {
  const button = { onClick: onChoose, variant: 'secondary', size: 'small' } as const;
  return (
    <nav
      aria-label="Menu"
      className="fixed inset-x-0 top-bar bottom-0 overflow-y-auto overscroll-contain bg-page px-2 py-4 text-base sm:px-5"
    >
      <div className="mb-3 grid grid-cols-2 gap-2 px-3 *:min-h-11">
        <ButtonLink {...button} href="/contact">
          Contact
        </ButtonLink>
        <ButtonLink {...button} href={telHref(company.phones.emergency)} variant="danger">
          Call 24/7 line
        </ButtonLink>
        <SearchLink
          search={search}
          onClick={onChoose}
          className="col-span-2 flex items-center gap-2.5 rounded-lg border border-edge px-3 text-muted"
        >
          <Icon name="search" />
          Search this site
        </SearchLink>
      </div>
      <MenuLinks links={navigation.main} onChoose={onChoose} className="grid grid-cols-2 text-lg" />
      <div className="mt-3 flex flex-wrap gap-2 px-3 *:flex-1">
        <ButtonLink {...button} href="/contact" variant="primary" className="min-w-full">
          Get Protected
        </ButtonLink>
        {lesserActions.map(({ label, href }) => (
          <ButtonLink {...button} key={label} href={href}>
            {label}
          </ButtonLink>
        ))}
      </div>
      {navigation.more.length > 0 && (
        <section aria-labelledby="menu-more" className="mt-5 border-t pt-4">
          <h2 id="menu-more" className="mb-3 px-3 font-semibold text-lg">
            More
          </h2>
          <MoreLinks links={navigation.more} onChoose={onChoose} />
        </section>
      )}
    </nav>
  );
}
