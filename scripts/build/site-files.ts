import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Company } from '#content/schemas/company.ts';
import { brandOf } from '../brand/brand.ts';
import { dataOf } from '../content/load.ts';
import { coverPreview } from '../seo/cover-preview.ts';
import { calendarFiles } from '../seo/events.ts';
import { icons } from '../seo/icons.ts';
import { feedPath, listingOf, ownsPreview } from '../seo/listing.ts';
import { previewImage } from '../seo/preview-image.tsx';
import { feed, robotsTxt, securityTxt, sitemap } from '../seo/text-files.ts';
import { type Page, type Site, writeInto } from './site.ts';

/** The files of the site that are not pages. One that came from `public/` is the owner's, and is kept. */
export async function writeSiteFiles(site: Site, pages: Page[]) {
  const company = dataOf<Company>(site.content, 'company');
  const listings = pages.map((page) => listingOf(site, page, pages));
  const files = {
    ...(await icons(await brandOf(company))),
    ...calendarFiles(site.content),
    '/sitemap.xml': sitemap(listings),
    '/robots.txt': robotsTxt(company, listings),
    [feedPath]: feed(company, listings),
    '/.well-known/security.txt': securityTxt(company, new Date()),
    ...Object.fromEntries(
      listings
        .filter(ownsPreview)
        .map((listing) => [
          listing.previewPath,
          listing.article?.cover ? coverPreview(listing.article.cover) : previewImage(listing),
        ]),
    ),
  };
  await Promise.all(
    Object.entries(files).map(async ([path, making]) => {
      const data = await making;
      if (!existsSync(join(site.siteDir, path))) await writeInto(site.siteDir, path, data);
    }),
  );
}
