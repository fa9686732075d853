import { emptySections } from 'virtual:site';
import { Link, type LinkProps } from '@tanstack/react-router';
import type { ComponentProps } from 'react';
import navigation from '#content/navigation.ts';
import { useLanguage } from './browser/use-language.ts';

/** `/blog/$slug` admits any address under `/blog/`. */
type Filled<Path> = Path extends `${infer Folder}$${string}` ? `${Folder}${string}` : Path;
/** The owner's pages are left out: they would admit any address, and code cannot count on one. */
type Page = Filled<Exclude<NonNullable<LinkProps['to']>, '.' | '..' | '/$page'>>;
type KnownHref =
  | `${Page}${'' | `#${string}` | `?${string}`}`
  | `${'#' | 'https://' | 'mailto:' | 'tel:'}${string}`
  | `/${string}.${string}`;

/** A literal must name a route, or the type check fails. Text from content is checked by the build. */
export type SiteLinkProps<Href extends string> = Omit<ComponentProps<'a'>, 'href'> & {
  href: Href & (string extends Href ? unknown : KnownHref);
};

export const isEmptySection = (href: string) => emptySections.includes(href);

export function leavesSite(href: string): boolean {
  const target = navigation.redirects.find(({ from }) => from === href)?.href ?? href;
  return /^https?:/.test(target);
}

function isPage(href: string): boolean {
  const isRedirect = navigation.redirects.some(({ from }) => from === href);
  return !isRedirect && /^\/[^.?#]*([?#]|$)/.test(href);
}

/** Any link: a page (client-side), another site (in a new tab), a file, or none if its section is empty. */
export function SiteLink<Href extends string>({ href, children, ...props }: SiteLinkProps<Href>) {
  const language = useLanguage();
  if (isEmptySection(href)) return null;

  if (leavesSite(href)) {
    return (
      <a href={href} target="_blank" rel="noopener noreferrer" {...props}>
        {children}
        <span className="sr-only"> (opens in a new tab)</span>
      </a>
    );
  }

  if (!isPage(href)) {
    return (
      <a href={href} {...props}>
        {children}
      </a>
    );
  }

  const { pathname, searchParams, hash } = new URL(href, 'https://site.invalid');
  // A reader of Hindi stays in Hindi, unless the link names its language.
  const staysInHindi = language === 'hi' && !props.hrefLang && /^\/emergency(\/|$)/.test(pathname);
  const destination = {
    to: staysInHindi ? `/hi${pathname}` : pathname,
    search: Object.fromEntries(searchParams),
    hash: hash.slice(1),
  } as LinkProps;
  return (
    <Link {...props} {...destination} activeOptions={{ includeSearch: false }} activeProps={{}}>
      {children}
    </Link>
  );
}
