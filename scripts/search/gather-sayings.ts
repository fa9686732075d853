import type { Sayings } from '#content/schemas/sayings.ts';
import type { Search } from '#content/schemas/search.ts';
import type { IndexedPage, SayingsFile, SearchIndex } from '#domain/search/index-format.ts';
import { type Content, dataOf, entriesOf } from '../content/load.ts';

const topicsOf = ({ sections }: IndexedPage) => sections.flatMap(({ about = [] }) => about);

/** The owner's sayings, with the pages' names and topics: a situation that has no sayings is still found. */
export function gatherSayings(content: Content, { pages }: SearchIndex): SayingsFile {
  const { alike = [], distress = [], calm = [], signs = [] } = dataOf<Search>(content, 'search');
  const written = (name: string) =>
    entriesOf<Sayings>(content, 'sayings').find(({ slug }) => slug === name)?.data ?? [];

  const situations = new Map<string, string[]>();
  for (const page of pages) {
    const { situation, name } = page;
    if (situation === undefined) continue;
    const said =
      situations.get(situation) ??
      (situation ? written(situation) : [...written('any-trouble'), ...distress]);
    situations.set(situation, [...said, name, ...topicsOf(page)]);
  }

  const ofTrouble = new Set([...situations.values()].flat());
  const otherTopics = pages.filter(({ situation }) => situation === undefined).flatMap(topicsOf);
  return {
    situations: Object.fromEntries(situations),
    noTrouble: [...written('no-trouble'), ...otherTopics.filter((topic) => !ofTrouble.has(topic))],
    calm,
    alike,
    signs,
  };
}
