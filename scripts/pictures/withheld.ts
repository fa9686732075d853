import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { basename } from 'node:path/posix';
import type { Company } from '#content/schemas/company.ts';
import { reportHref } from '#content/schemas/reports.ts';
import { pathOnSite } from '../content/dead-links.ts';
import { type Content, type ContentEntry, dataOf, entriesOf } from '../content/load.ts';
import { addressesInProse } from '../content/prose.ts';
import { strings } from '../content/walk.ts';
import { findPath, publicPaths } from './source.ts';

/** Browsers, crawlers and licences need these with no link to them. */
const neededUnlinked =
  /^\/((\.well-known|licences)\/.*|favicon\.\w+|apple-touch-icon\.png|icon-512\.png|robots\.txt|(sitemap|feed)\.xml)$/;

/** Every path on the site that a file's fields or text name, and those of its own link preview. */
function pathsUsedBy({ file, data, body = '', address }: ContentEntry, siteUrl: string): string[] {
  const inFields = [...strings(data)].map(({ text }) => text).filter((text) => /^(\/|https:)/.test(text));
  const previews = address ? [`/previews${address}.png`, `/previews${address}.jpg`] : [];
  // A picture's path is a file's name as it is, in which # and % mean nothing.
  return [...inFields, ...addressesInProse(file, body), ...previews].flatMap((href) => {
    const path = pathOnSite(href, address ?? '/', siteUrl);
    return [href, path, `${path}/index.html`];
  });
}

/** The files of `public/` that only the articles and pages which this edition leaves out would show or link to. */
export async function withheldFiles(content: Content, publicDir: string): Promise<string[]> {
  const leftOut = content.waiting.filter((entry) => !content.entries.includes(entry));
  if (leftOut.length === 0) return [];
  const { siteUrl } = dataOf<Company>(content, 'company');
  const paths = await publicPaths(publicDir);
  const filesOf = (entries: ContentEntry[]) =>
    entries.flatMap((entry) => pathsUsedBy(entry, siteUrl)).flatMap((path) => findPath(path, paths) ?? []);

  const inUse = [
    ...filesOf(content.entries),
    ...entriesOf(content, 'reports').map(({ slug }) => reportHref(slug)),
  ];
  const waiting = [...new Set(filesOf(leftOut))].filter(
    (path) => !inUse.includes(path) && !neededUnlinked.test(path),
  );
  const handMadePages = await Promise.all(
    paths
      .filter((path) => /\.(html?|css)$/i.test(path) && !waiting.includes(path))
      .map((path) => readFile(join(publicDir, path), 'utf8')),
  );
  const isInHandMadePage = (name: string) =>
    name !== 'index.html' &&
    handMadePages.some((text) => text.includes(name) || text.includes(encodeURI(name)));
  return waiting.filter((path) => !isInHandMadePage(basename(path))).sort();
}
