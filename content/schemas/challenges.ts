import * as v from 'valibot';
import { challengeFile, fileName } from './challenge-files.ts';
import { link, text } from './fields.ts';

const exhibit = v.strictObject({
  title: text,
  text,
  /** `code` numbers the lines; `log` adds a filter. */
  view: v.optional(v.picklist(['code', 'log'], 'Write code or log, or leave it out.')),
  /** Also offers the text as a download of this name. */
  file: v.optional(fileName),
});

const walkthrough = v.strictObject({
  steps: v.pipe(
    v.array(v.strictObject({ text, command: v.optional(text) })),
    v.minLength(1, 'A walkthrough needs a step.'),
  ),
  defence: text,
  readNext: v.pipe(v.array(link), v.minLength(1, 'Name something to read next.')),
});

const minutes = 'Write a whole number of minutes, without quotes.';

export const mayBeEmptyFolder = true;

/** In `story`, `task`, `flagFormat`, `hints` and `walkthrough`, text between backticks is set as code. */
export const schema = v.strictObject({
  title: text,
  /** One sentence that spoils nothing, for the list and for search. */
  summary: text,
  /** The `id` of a track in `content/practice.ts`. */
  track: text,
  /** A beginner's time. It sets the level, and the order within the track. */
  minutes: v.pipe(v.number(minutes), v.integer(minutes), v.minValue(1, minutes)),
  /** What it takes besides a browser. Without this, the challenge is marked as fit for a phone. */
  needs: v.optional(text),
  /** Completes "You can now…". */
  skill: text,
  story: text,
  task: text,
  /** For a flag that the visitor puts together, rather than finds. */
  flagFormat: v.optional(text),
  exhibits: v.optional(v.array(exhibit)),
  files: v.optional(v.array(challengeFile)),
  /** Shows the decoder on the page. */
  decoder: v.optional(v.boolean()),
  hints: v.pipe(v.array(text), v.length(2, 'A challenge has exactly two hints.')),
  flag: v.pipe(
    v.string(),
    v.regex(/^flag\{[a-z0-9]+([._-][a-z0-9]+)*\}$/, 'Write flag{…} around a-z and 0-9, joined by _ . or -.'),
    v.maxLength(100, 'A flag has at most 100 characters.'),
  ),
  walkthrough,
  /** What links here: quiz questions by `topic`, the game's scenarios and the training cards by `id`. */
  fits: v.optional(
    v.strictObject({
      quiz: v.optional(v.array(text)),
      game: v.optional(v.array(text)),
      training: v.optional(v.array(text)),
    }),
  ),
});

export const summaryFields = ['title', 'minutes', 'needs', 'fits'] as const;

export const compare = (a: Challenge, b: Challenge) => a.minutes - b.minutes;

export const emptySections = (challenges: Challenge[]) => (challenges.length === 0 ? ['/haunted-hex/practice'] : []);

export type Challenge = v.InferOutput<typeof schema>;
export type Exhibit = v.InferOutput<typeof exhibit>;

// A browser never gets a `Challenge`, only these parts of one.

/** For other pages' links. */
export type ChallengeSummary = Pick<Challenge, (typeof summaryFields)[number]> & { slug: string };

/** For the range's lists. Progress is kept under `id`, which changes only with the flag. */
export type ListedChallenge = ChallengeSummary & Pick<Challenge, 'summary' | 'track' | 'skill'> & { id: string };

export interface Download {
  name: string;
  href: string;
  bytes: number;
}

/** For the challenge's own page. */
export type Puzzle = ListedChallenge &
  Pick<Challenge, 'story' | 'task' | 'flagFormat' | 'decoder' | 'hints'> & {
    exhibits: Exhibit[];
    downloads: Download[];
    flagHash: string;
    nearHash: string;
    walkthroughHref: string;
  };

/** Fetched when the visitor asks for it. */
export type Walkthrough = v.InferOutput<typeof walkthrough> & { flag: string };
