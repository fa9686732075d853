import type { Article } from '#content/schemas/articles.ts';
import type { Content } from '../content/load.ts';
import { checkProse, picturesInProse } from '../content/prose.ts';
import { strings } from '../content/walk.ts';
import { findPath, publicPaths } from './source.ts';

/** The pictures of `public/` that only the articles and pages which this edition leaves out would show. */
export async function withheldPictures(content: Content, publicDir: string): Promise<string[]> {
  const entries = content.waiting.filter((entry) => !content.entries.includes(entry));
  if (entries.length === 0) return [];
  const paths = await publicPaths(publicDir);
  const filesOf = (addresses: string[]) =>
    addresses
      .filter((address) => address.startsWith('/'))
      .flatMap((address) => findPath(address, paths) ?? []);

  const inUse = filesOf([
    ...content.entries.flatMap(({ data }) => [...strings(data)].map(({ text }) => text)),
    ...checkProse(content).map(({ href }) => href),
  ]);
  return filesOf([
    ...entries.flatMap(({ data }) => (data as Article).cover ?? []),
    ...picturesInProse({ entries }).map(({ src }) => src),
  ]).filter((path) => !inUse.includes(path));
}
