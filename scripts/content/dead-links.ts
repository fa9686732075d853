import type { Navigation } from '#content/schemas/navigation.ts';
import { prune, records } from './walk.ts';

/** Takes the place of a call to action's buttons, if they have all gone. */
export const contactLink = { label: 'Contact us', href: '/contact' };

/** Whether this edition leaves out what a link, written on the page `from`, leads to. */
export type IsLeftOut = (href: string, from?: string) => boolean;

interface LeftOut {
  siteUrl: string;
  emptySections: string[];
  /** The addresses of the articles and pages that wait. */
  waiting: string[];
  redirects: Navigation['redirects'];
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The path that a link on the page `from` leads to, or '' for the home page and for another site. */
export function pathOnSite(href: string, from: string, siteUrl: string): string {
  const url = URL.canParse(href, siteUrl + from) ? new URL(href, siteUrl + from) : undefined;
  if (url?.origin !== new URL(siteUrl).origin) return '';
  return decoded(url.pathname).replace(/\/(index\.html)?$/, '');
}

export function leftOutTest({ siteUrl, emptySections, waiting, redirects }: LeftOut): IsLeftOut {
  const pathOf = (href: string, from: string) => pathOnSite(href, from, siteUrl);
  function isLeftOut(href: string, from = '/') {
    const path = pathOf(href, from);
    const isInEmptyList = emptySections.some((section) => section && path.startsWith(`${section}/`));
    return emptySections.includes(href) || isInEmptyList || waiting.includes(path);
  }
  return (href, from = '/') =>
    isLeftOut(href, from) ||
    redirects.some((redirect) => redirect.from === pathOf(href, from) && isLeftOut(redirect.href));
}

/** A copy of a file's data without the links to what is left out. A link to a redirect within the site skips it. */
export function withoutDeadLinks(data: unknown, isLeftOut: IsLeftOut, redirects: Navigation['redirects']) {
  const copy = structuredClone(data);
  const isDead = ({ href }: { href?: unknown }) => typeof href === 'string' && isLeftOut(href);
  for (const { record } of records(copy)) {
    const { actions } = record;
    if (Array.isArray(actions) && actions.length > 0 && actions.every(isDead))
      record.actions = [{ ...contactLink }];
    const redirect = redirects.find(({ from, href }) => from === record.href && href.startsWith('/'));
    if (redirect) record.href = redirect.href;
  }
  return prune(copy, isDead);
}
