import { basename, resolve } from 'node:path';
import type { Article } from '#content/schemas/articles.ts';
import type { Company } from '#content/schemas/company.ts';
import type { Navigation } from '#content/schemas/navigation.ts';
import { markAbsentLinks, viewsOf } from './absent-links.ts';
import { addressClashes, slugProblems } from './addresses.ts';
import { removeUnconfirmedClaims } from './claims.ts';
import { type Collection, collectionsIn, missingFiles } from './collections.ts';
import { ContentError, type ContentProblem } from './content-error.ts';
import { type IsLeftOut, leftOutTest, withoutDeadLinks } from './dead-links.ts';
import type { Edition } from './edition.ts';
import { filesUnder } from './files.ts';
import type { LineFinder } from './lines.ts';
import { type ContentSource, companyFile, openContentFiles } from './read-file.ts';
import { readingTime } from './reading-time.ts';
import { strayFiles } from './stray-files.ts';
import { findMistakes, writtenButUndefined } from './validate.ts';
import { whyWaiting } from './waiting.ts';
import { prune, records } from './walk.ts';

export interface ContentEntry<Data = unknown> extends ContentSource {
  /** From the project's root, as an editor would type it. */
  file: string;
  slug: string;
  /** Where an article or one of the owner's pages is published. */
  address?: string | undefined;
  data: Data;
}

export interface Content {
  entries: ContentEntry[];
  collections: Map<string, { entries: ContentEntry[]; summaryFields: readonly string[] }>;
  /** Public: the browser gets this list. It holds '' if the company lacks one of its links. */
  emptySections: string[];
  /** Drafts, and articles dated ahead. In the live edition they are nowhere else. */
  waiting: ContentEntry[];
  isLeftOut: IsLeftOut;
  /** Code that nothing imports. */
  spareFiles: ContentProblem[];
  /** Where a field such as `team.members.0.name` is written. */
  lineOf: (file: string, field: string) => number | undefined;
}

/** The entries of one schema. Loading has validated them, so the caller may name their type. */
export function entriesOf<Data>(content: Content, name: string): ContentEntry<Data>[] {
  return (content.collections.get(name)?.entries ?? []) as ContentEntry<Data>[];
}

/** The data of `content/<name>.ts`. */
export function dataOf<Data>(content: Content, name: string): Data {
  const [entry] = entriesOf<Data>(content, name);
  if (!entry) throw new ContentError([{ file: `content/${name}.ts`, message: 'This file is missing.' }]);
  return entry.data;
}

/** Each file of a folder as its slug and its schema's `summaryFields`. */
export function summariesOf(content: Content, name: string) {
  const fields = content.collections.get(name)?.summaryFields ?? [];
  return entriesOf<Record<string, unknown>>(content, name).map(({ slug, data }) => ({
    slug,
    ...Object.fromEntries(fields.map((field) => [field, data[field]])),
  }));
}

/** Page data is public, shown or not. A legal text keeps its question, which is what stops a deploy. */
function removeQuestions(content: Content) {
  const legal = entriesOf(content, 'legal');
  for (const { data } of content.entries.filter((entry) => !legal.includes(entry))) {
    for (const { record } of records(data)) delete record.confirm;
  }
}

/** A wrong value in company.ts is wrong again in each file that imports it. Once is enough. */
function withoutEchoes(mistakes: (ContentProblem & { value: unknown })[]): ContentProblem[] {
  const first = mistakes.filter(({ file }) => file === companyFile);
  const isEcho = ({ value }: { value: unknown }) =>
    value === writtenButUndefined
      ? first.length > 0
      : typeof value === 'string' && first.some((other) => other.value === value);
  return mistakes
    .filter((mistake) => first.includes(mistake) || !isEcho(mistake))
    .map(({ value, ...problem }) => problem);
}

/** Every file as it is written, with its mistakes. */
async function readFiles(root: string, collections: Collection[], problems: ContentProblem[]) {
  const lineFinders = new Map<string, LineFinder>();
  const content: Content = {
    entries: [],
    collections: new Map(),
    emptySections: [],
    waiting: [],
    isLeftOut: () => false,
    spareFiles: [],
    lineOf: (file, field) => lineFinders.get(file)?.(field.split('.')),
  };
  const allFiles = collections.flatMap(({ files }) => files);
  const read = await openContentFiles(root, allFiles, (problem) => problems.push(problem));
  const views = viewsOf((await read(companyFile))?.data);
  if (views) content.emptySections.push('');
  const mistakes = [];

  for (const { name, schema, extension, files, summaryFields = [], address } of collections) {
    const entries: ContentEntry[] = [];
    for (const file of files) {
      const reading = await read(file, views?.complete);
      if (!reading) continue;
      const { lineOf, ...source } = reading;
      lineFinders.set(file, lineOf);
      for (const { path, ...mistake } of findMistakes(schema, source.data)) {
        mistakes.push({ file, field: path.join('.'), line: lineOf(path), ...mistake });
      }
      if (views && file === companyFile) source.data = views.actual;
      else if (views && extension === '.ts')
        source.data = markAbsentLinks((await read(file, views.actual))?.data, source.data);
      const slug = basename(file, extension);
      entries.push({ ...source, file, slug, address: address?.(slug) });
    }
    problems.push(...slugProblems(entries));
    content.collections.set(name, { entries, summaryFields });
  }
  problems.push(...withoutEchoes(mistakes));
  return content;
}

/** Sorts each collection, and takes out the records that the live edition does not show. Counts on valid data. */
function selectRecords(content: Content, collections: Collection[], edition: Edition) {
  for (const { name, isFolder, compare, emptySections } of collections) {
    const entries = entriesOf<object>(content, name);
    for (const entry of [...entries]) {
      if (edition === 'live') removeUnconfirmedClaims(entry.data);
      const waiting = entry.address && whyWaiting(entry.data);
      if (!waiting) continue;
      entry.data = { ...entry.data, waiting };
      content.waiting.push(entry);
      if (edition === 'live') entries.splice(entries.indexOf(entry), 1);
    }
    const data = entries.sort((a, b) => compare?.(a.data, b.data) ?? 0).map((entry) => entry.data);
    const slugs = entries.map((entry) => entry.slug);
    content.emptySections.push(...(emptySections?.(isFolder ? data : data[0], slugs) ?? []));
  }
}

/** Takes out the links to what is not shown. Returns those that a page cannot do without. */
function removeDeadLinks(content: Content, collections: Collection[], edition: Edition): ContentProblem[] {
  const { redirects } = dataOf<Navigation>(content, 'navigation');
  content.isLeftOut = leftOutTest({
    siteUrl: dataOf<Company>(content, 'company').siteUrl,
    emptySections: content.emptySections,
    waiting: edition === 'live' ? content.waiting.flatMap(({ address }) => address ?? []) : [],
    redirects,
  });
  const message =
    'This cannot be left out, but it uses a link that company.ts lacks, or leads to something that is not published. Write it another way.';
  return collections.flatMap(({ name, schema }) =>
    entriesOf(content, name).flatMap((entry) => {
      entry.data = withoutDeadLinks(entry.data, content.isLeftOut, redirects);
      return findMistakes(schema, entry.data)
        .filter(({ value }) => value === undefined || value === writtenButUndefined)
        .map(({ path }) => path.join('.'))
        .map((field) => ({ file: entry.file, field, line: content.lineOf(entry.file, field), message }));
    }),
  );
}

/** Everything in `content/` that can be read, without what this edition leaves out, and the mistakes in it. */
export async function readContent(edition: Edition, projectRoot = '.') {
  const root = resolve(projectRoot);
  const allFiles = await filesUnder(root, 'content');
  const collections = await collectionsIn(root, allFiles);
  const { misplaced: problems, spare } = await strayFiles(root, allFiles, collections);
  problems.push(...missingFiles(collections));
  const content = await readFiles(root, collections, problems);
  content.spareFiles = spare;
  const everyEntry = () => [...content.collections.values()].flatMap(({ entries }) => entries);

  const redirects = entriesOf<Navigation | undefined>(content, 'navigation')[0]?.data?.redirects;
  problems.push(...(await addressClashes(root, everyEntry(), redirects)));
  for (const entry of everyEntry())
    entry.data = prune(entry.data, ({ sample }) => edition === 'live' && sample === true);

  if (problems.length === 0) {
    for (const { data, body = '' } of entriesOf<Article>(content, 'articles'))
      data.readTime ??= readingTime([...(data.takeaways ?? []), body].join(' '));
    selectRecords(content, collections, edition);
    problems.push(...removeDeadLinks(content, collections, edition));
    // A column's title could give away what waits.
    const navigation = dataOf<Navigation>(content, 'navigation');
    navigation.footer = navigation.footer.filter(({ links }) => links.length > 0);
  }
  content.entries = everyEntry();
  if (edition === 'live') removeQuestions(content);
  return { content, problems };
}

/** The content of an edition. Throws the mistakes in its fields. */
export async function loadContent(edition: Edition, projectRoot = '.'): Promise<Content> {
  const { content, problems } = await readContent(edition, projectRoot);
  if (problems.length > 0) throw new ContentError(problems);
  return content;
}
