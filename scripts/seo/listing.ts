import type { Article } from '#content/schemas/articles.ts';
import type { Company } from '#content/schemas/company.ts';
import type { Navigation } from '#content/schemas/navigation.ts';
import { fullTitle } from '#domain/page.ts';
import type { Page, Site } from '../build/site.ts';
import { dataOf } from '../content/load.ts';

/** A page as search engines and link previews know it. */
export interface Listing extends Page {
  company: Company;
  url: string;
  /** With the company's name. */
  title: string;
  /** Short, as in a menu. */
  name: string;
  previewPath: string;
  isIndexed: boolean;
  /** The pages above it, outermost first, without the home page. */
  ancestors: { name: string; url: string }[];
  article?: Article | undefined;
  service?: { name: string; summary: string };
}

export const feedPath = '/feed.xml';
export const logoPath = '/icon-512.png';
export const previewSize = { width: 1200, height: 630 };

/** The picture's fonts are Latin, so a translation shows that of its English twin. */
export const ownsPreview = ({ translations }: Page) => !translations?.en;

/** `pages` holds the page's parent, and the parent's own. */
export function listingOf(site: Site, page: Page, pages: Page[] = []): Listing {
  const { content, edition } = site;
  const company = dataOf<Company>(content, 'company');
  const { main, more, footer } = dataOf<Navigation>(content, 'navigation');
  const menu = [...main, ...more, ...footer.flatMap(({ links }) => links)];
  const record = content.entries.find(({ file }) => file === page.source)?.data;
  const parentPage = pages.find(({ path }) => path === page.parent && path !== '/');
  const parent = parentPage && listingOf(site, parentPage, pages);
  const article = page.kind === 'article' ? (record as Article) : undefined;
  const pictured = page.translations?.en ?? page.path;

  return {
    ...page,
    company,
    title: fullTitle(page.title, company.name),
    url: company.siteUrl + page.path,
    name: page.name ?? menu.find(({ href }) => href === page.path)?.label ?? page.title,
    // A photo as PNG would be too large for WhatsApp.
    previewPath: `/previews${pictured === '/' ? '/home' : pictured}.${article?.cover ? 'jpg' : 'png'}`,
    isIndexed: edition !== 'preview' && !page.unlisted && !content.emptySections.includes(page.path),
    ancestors: parent ? [...parent.ancestors, { name: parent.name, url: parent.url }] : [],
    article,
    ...(page.kind === 'service' && { service: record as Listing['service'] }),
  };
}
