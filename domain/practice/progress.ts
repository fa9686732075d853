import { suitable } from './fitting.ts';

export const hintCount = 2;

/** `read`: the visitor gave up and opened the walkthrough. */
export type Outcome = 'solved' | 'read';

interface Mark {
  hints: number;
  outcome?: Outcome | undefined;
}

export interface Progress {
  /** Counts the resets, so that a tab which missed one cannot bring the old marks back. */
  round: number;
  /** By challenge id. Those of unknown challenges are kept: another tab may be on a newer release. */
  marks: Record<string, Mark>;
}

export const noProgress: Progress = { round: 0, marks: {} };

export const markOf = ({ marks }: Progress, id: string): Mark => marks[id] ?? { hints: 0 };

/** All that either has done. The order of the two plays no part, so every tab comes to the same record. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  if (ours.round > theirs.round) return ours;
  const both = ours.round === theirs.round ? [ours, theirs] : [theirs];
  const ids = [...new Set(both.flatMap(({ marks }) => Object.keys(marks)))].sort();
  const best = (id: string): Mark => {
    const marks = both.map((progress) => markOf(progress, id));
    return {
      hints: Math.max(...marks.map(({ hints }) => hints)),
      outcome: (['solved', 'read'] as const).find((wanted) =>
        marks.some(({ outcome }) => outcome === wanted),
      ),
    };
  };
  return { round: theirs.round, marks: Object.fromEntries(ids.map((id) => [id, best(id)])) };
}

export const withMark = (progress: Progress, id: string, change: Partial<Mark>) =>
  mergeProgress(progress, { round: progress.round, marks: { [id]: { hints: 0, ...change } } });

interface Listed {
  id: string;
  track: string;
  needs?: string | undefined;
}

export function tally<Challenge extends Listed>(challenges: Challenge[], progress: Progress) {
  const having = (outcome?: Outcome) =>
    challenges.filter(({ id }) => markOf(progress, id).outcome === outcome);
  return { solved: having('solved'), read: having('read'), open: having(undefined) };
}

/**
 * The first open challenge of a list that runs from easy to hard. After `current`, its own track comes first.
 * Otherwise one that the visitor has taken a hint for does. A phone gets one that needs a computer only
 * when no other is open.
 */
export function suggestNext<Challenge extends Listed>(
  challenges: Challenge[],
  progress: Progress,
  current?: Listed,
  isPhone = false,
): Challenge | undefined {
  const others = tally(challenges, progress).open.filter(({ id }) => id !== current?.id);
  const open = suitable(others, isPhone);
  return (
    open.find(({ id, track }) => (current ? track === current.track : markOf(progress, id).hints > 0)) ??
    open[0]
  );
}

export function levelOf(minutes: number) {
  if (minutes <= 5) return 'First steps';
  if (minutes <= 15) return 'Easy';
  return minutes <= 30 ? 'Medium' : 'Hard';
}
