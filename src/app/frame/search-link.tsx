import type { ComponentProps, MouseEvent } from 'react';
import { SiteLink } from '#ui/site-link.tsx';

export type Search = { send: (event: { type: 'open' }) => void };

interface SearchLinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  search: Search | undefined;
}

/** Opens the search dialog. Until that has loaded, and in a new tab, it leads to the search page. */
export function SearchLink({ search, onClick, ...props }: SearchLinkProps) {
  function open(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event);
    if (!search || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    search.send({ type: 'open' });
  }
  return <SiteLink href="/search" aria-haspopup={search && 'dialog'} onClick={open} {...props} />;
}
