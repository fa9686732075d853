import type { Company } from '#content/schemas/company.ts';
import { apiPrefix } from '#domain/api.ts';
import { feedPath, type Listing } from './listing.ts';
import { markup } from './markup.ts';

const xmlDeclaration = '<?xml version="1.0" encoding="UTF-8"?>';
// RFC 9116 asks for less than a year.
const securityTxtLifetimeDays = 360;

const lines = (...texts: string[]) => `${texts.join('\n')}\n`;

export function sitemap(listings: Listing[]): string {
  const entry = ({ url, article }: Listing) =>
    article
      ? markup`<url><loc>${url}</loc><lastmod>${article.date}</lastmod></url>`
      : markup`<url><loc>${url}</loc></url>`;
  return lines(
    xmlDeclaration,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...listings.filter(({ isIndexed }) => isIndexed).map(entry),
    '</urlset>',
  );
}

/** Never forbids a page: a crawler must fetch one to see its noindex. */
export function robotsTxt({ siteUrl }: Company, listings: Listing[]): string {
  const hasSitemap = listings.some(({ isIndexed }) => isIndexed);
  return lines(
    'User-agent: *',
    `Disallow: ${apiPrefix}`,
    ...(hasSitemap ? ['', `Sitemap: ${siteUrl}/sitemap.xml`] : []),
  );
}

export const feedTitle = ({ name }: Company) => `${name} articles`;

export function feed(company: Company, listings: Listing[]): string {
  const items = listings
    .flatMap(({ article, url }) => (article && !article.waiting ? [{ ...article, url }] : []))
    .sort((a, b) => b.date.localeCompare(a.date))
    .flatMap(({ title, url, date, category, excerpt, author }) => [
      markup`<item><title>${title}</title><link>${url}</link><guid>${url}</guid>`,
      markup`<pubDate>${new Date(date).toUTCString()}</pubDate><category>${category}</category>`,
      ...(author ? [markup`<dc:creator>${author}</dc:creator>`] : []),
      // Readers take a description as HTML, so its text is escaped twice.
      markup`<description>${markup`${excerpt}`}</description></item>`,
    ]);
  return lines(
    xmlDeclaration,
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel>',
    markup`<title>${feedTitle(company)}</title><link>${company.siteUrl}/blog</link>`,
    markup`<description>${company.description}</description><language>en-IN</language>`,
    markup`<atom:link rel="self" type="application/rss+xml" href="${company.siteUrl}${feedPath}"/>`,
    ...items,
    '</channel></rss>',
  );
}

export function securityTxt({ mailboxes, siteUrl }: Company, now: Date): string {
  const expires = new Date(now);
  expires.setUTCDate(expires.getUTCDate() + securityTxtLifetimeDays);
  return lines(
    `Contact: mailto:${mailboxes.security}`,
    `Expires: ${expires.toISOString().slice(0, 10)}T00:00:00Z`,
    'Preferred-Languages: en',
    `Canonical: ${siteUrl}/.well-known/security.txt`,
  );
}
