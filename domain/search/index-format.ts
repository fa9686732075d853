import type { Language } from '../page.ts';

/** The `meta` tag that names the folder of the search's files. Each release has its own, so a tab keeps to one. */
export const searchFolderTag = 'search-folder';

export const searchFiles = { first: 'search-index.json', rest: 'rest.json', sayings: 'sayings.json' };

export interface IndexedSection {
  /** Its anchor. The top of a page has none. */
  id?: string;
  heading: string;
  text: string;
  /** The anchors of its rows and items, each with the place in `text` where it starts. */
  entries?: [start: number, id: string][];
  /** What it is about, in other words than its heading's. The top's stand for the page. */
  about?: string[];
  hasSamples?: boolean;
}

export interface IndexedPage {
  path: string;
  name: string;
  title: string;
  language?: Language;
  /** For a page of the emergency guide. Its first page has the empty name. */
  situation?: string;
  sections: IndexedSection[];
}

export interface SearchIndex {
  pages: IndexedPage[];
  synonyms: string[][];
  /** Whether more sections follow, as the pages of `searchFiles.rest`. */
  hasRest?: boolean;
}

export interface SayingsFile {
  /** By the situation's name. */
  situations: Record<string, string[]>;
  noTrouble: string[];
  /** Words that turn the name of a trouble into a subject, as "assessment" does with "ransomware". */
  calm: string[];
  /** Each row is words that play the same part in a sentence. */
  alike: string[];
  /** Words that tell of harm, or that something has happened. Each stands for its row of `alike`. */
  signs: string[];
}

export interface TextRun {
  text: string;
  isMatch: boolean;
}

export interface SearchResult {
  href: string;
  page: string;
  /** None for the top of a page. */
  section?: string;
  excerpt: TextRun[];
  language?: Language;
  isUrgent?: boolean;
  hasSamples?: boolean;
}

export interface Found {
  /** The best first, up to the limit that was asked for. */
  results: SearchResult[];
  total: number;
}

export const maxQueryLength = 200;
/** Of what is told to the guide's first page. */
export const maxStoryLength = 2000;

/** The whole index, from its two files. */
export function joinIndex({ pages, synonyms }: SearchIndex, rest: IndexedPage[]): SearchIndex {
  const byPath = new Map(pages.map((page) => [page.path, page]));
  for (const page of rest) {
    const earlier = byPath.get(page.path)?.sections ?? [];
    byPath.set(page.path, { ...page, sections: [...earlier, ...page.sections] });
  }
  return { synonyms, pages: [...byPath.values()] };
}
