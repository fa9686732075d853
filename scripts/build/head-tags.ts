import { namesTheGuide } from '#domain/leads/source.ts';
import { languages } from '#domain/page.ts';
import { entriesOf } from '../content/load.ts';
import { eventsAndCourses } from '../seo/events.ts';
import { feedPath, type Listing, listingOf, previewSize } from '../seo/listing.ts';
import { markup } from '../seo/markup.ts';
import { structuredDataTag } from '../seo/structured-data.ts';
import { feedTitle } from '../seo/text-files.ts';
import type { Page, Site } from './site.ts';

export const noIndexTag = '<meta name="robots" content="noindex">';

/** A form posted without script, or a link followed, would otherwise tell our server which trouble was read about. */
const originAloneTag = '<meta name="referrer" content="strict-origin">';

function previewTags(listing: Listing): string[] {
  const { company, title, name, description, url, previewPath, article, language = 'en' } = listing;
  const image = company.siteUrl + previewPath;
  const openGraph = {
    'og:type': article ? 'article' : 'website',
    'og:site_name': company.name,
    'og:locale': languages[language].locale,
    'og:url': url,
    'og:title': title,
    'og:description': description,
    'og:image': image,
    'og:image:width': previewSize.width,
    'og:image:height': previewSize.height,
    'og:image:alt': (article?.cover && article.coverAlt) || `${company.name}: ${name}`,
    ...(article && { 'article:published_time': article.date, 'article:section': article.category }),
  };
  const twitter = { card: 'summary_large_image', title, description, image };
  return [
    ...Object.entries(openGraph).map(([key, value]) => markup`<meta property="${key}" content="${value}">`),
    ...Object.entries(twitter).map(([key, value]) => markup`<meta name="twitter:${key}" content="${value}">`),
  ];
}

/** What search engines and link previews read. No browser code needs it, so only the HTML holds it. */
export function searchTags(site: Site, page: Page, pages: Page[] = []): string[] {
  const listing = listingOf(site, page, pages);
  const feedTag = markup`<link rel="alternate" type="application/rss+xml" title="${feedTitle(listing.company)}" href="${feedPath}">`;
  return [
    ...(listing.isIndexed ? [] : [noIndexTag]),
    ...(entriesOf(site.content, 'articles').length > 0 ? [feedTag] : []),
    ...(namesTheGuide(page.path) ? [originAloneTag] : []),
    ...(listing.article?.author ? [markup`<meta name="author" content="${listing.article.author}">`] : []),
    ...previewTags(listing),
    structuredDataTag(listing, eventsAndCourses(site.content, listing)),
  ];
}
