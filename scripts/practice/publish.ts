import type { ChallengeFile } from '#content/schemas/challenge-files.ts';
import type { Challenge, ListedChallenge, Puzzle, Walkthrough } from '#content/schemas/challenges.ts';
import type { Practice } from '#content/schemas/practice.ts';
import { hashFlag } from '#domain/practice/flag.ts';
import { hashNearFlag } from '#domain/practice/near-flag.ts';
import { assetHash } from '../build/asset-hash.ts';
import { ContentError, type ContentProblem } from '../content/content-error.ts';
import { type Content, type ContentEntry, dataOf, entriesOf } from '../content/load.ts';
import { makeFile } from './make-file.ts';

/** A challenge, divided by who may see what. */
export interface Published {
  listed: ListedChallenge;
  puzzle: Puzzle;
  /** By address: its files, and its walkthrough. */
  files: Map<string, Buffer>;
}

const filesOf = ({ exhibits = [], files = [] }: Challenge): ChallengeFile[] => [
  ...exhibits.flatMap(({ file, text }) => (file ? [{ kind: 'text' as const, name: file, text }] : [])),
  ...files,
];

function problemsOf(
  { file, data }: ContentEntry<Challenge>,
  all: ContentEntry<Challenge>[],
  { tracks }: Practice,
) {
  const problems: ContentProblem[] = [];
  const report = (field: string, message: string) => problems.push({ file, field, message });

  const ids = tracks.map(({ id }) => id);
  if (!ids.includes(data.track))
    report('track', `Write one of ${ids.join(', ')}, or add the track to content/practice.ts.`);

  const twin = all.find((other) => other.file !== file && other.data.flag === data.flag);
  if (twin) report('flag', `${twin.file} has the same flag.`);

  const names = filesOf(data).map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) report('files', `Two files are named ${repeated}.`);

  // An exhibit may hold the flag, since finding it there can be the puzzle.
  for (const field of ['title', 'summary', 'skill', 'story', 'task', 'flagFormat', 'hints'] as const) {
    if (String(data[field]).includes(data.flag)) report(field, 'This gives the flag away.');
  }
  return problems;
}

async function publish({ slug, data }: ContentEntry<Challenge>): Promise<Published> {
  const { title, summary, track, minutes, needs, skill, fits } = data;
  const { story, task, flagFormat, decoder, hints, exhibits = [], flag } = data;
  const flagHash = hashFlag(flag);
  const listed = { slug, id: flagHash.slice(0, 12), title, summary, track, minutes, needs, skill, fits };

  const made = await Promise.all(
    filesOf(data).map(async (file) => ({ ...file, body: await makeFile(file) })),
  );
  // A tab fetches these long after its page, and they must fit the flag that the page knows.
  const folder = `/assets/files/${assetHash(made.flatMap(({ name, body }) => [name, body]))}/${slug}`;
  const downloads = made
    .filter(({ unlisted }) => !unlisted)
    .map(({ name, body }) => ({ name, href: `${folder}/${name}`, bytes: body.length }));
  const walkthrough = JSON.stringify({ ...data.walkthrough, flag } satisfies Walkthrough);
  const walkthroughHref = `/assets/walkthroughs/${slug}-${assetHash([walkthrough])}.json`;

  return {
    listed,
    puzzle: {
      ...listed,
      story,
      task,
      flagFormat,
      decoder,
      hints,
      exhibits,
      downloads,
      flagHash,
      nearHash: hashNearFlag(flag),
      walkthroughHref,
    },
    files: new Map([
      ...made.map(({ name, body }) => [`${folder}/${name}`, body] as const),
      [walkthroughHref, Buffer.from(walkthrough)],
      // The addresses that stay, for links from elsewhere.
      ...made.map(({ name, body }) => [`/haunted-hex/files/${slug}/${name}`, body] as const),
      [`/haunted-hex/walkthroughs/${slug}.json`, Buffer.from(walkthrough)],
    ]),
  };
}

const published = new WeakMap<Content, Promise<Published[]>>();

async function publishAll(content: Content) {
  const entries = entriesOf<Challenge>(content, 'challenges');
  const problems = entries.flatMap((entry) =>
    problemsOf(entry, entries, dataOf<Practice>(content, 'practice')),
  );
  if (problems.length > 0) throw new ContentError(problems);
  return Promise.all(entries.map(publish));
}

/** Every challenge, easiest first. Each reading of the content is published once. */
export function publishedChallenges(content: Content): Promise<Published[]> {
  const result = published.get(content) ?? publishAll(content);
  published.set(content, result);
  return result;
}
