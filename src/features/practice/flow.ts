import { type Actor, fromPromise, type SnapshotFrom } from 'xstate';
import type { Puzzle, Walkthrough } from '#content/schemas/challenges.ts';
import { defineFlow, type Flow, useFlow } from '#flows/flow.ts';
import { challengeMachine } from '#machines/challenge.ts';
import { practiceMachine } from '#machines/practice.ts';
import { challengeRecord } from '#machines/records/challenge.ts';
import { practiceRecord } from '#machines/records/practice.ts';

const progressFlow = defineFlow({
  machine: practiceMachine,
  input: (saved) => ({ saved }),
  save: {
    as: 'practice',
    record: practiceRecord,
    lifetime: () => 'device',
    onChangeElsewhere: (actor, saved) => saved && actor.send({ type: 'merge', saved }),
    onWrite: (actor, { isStored }) => isStored || actor.send({ type: 'notSaved' }),
  },
});

export const changeProgress = progressFlow.send;

export const useProgress = () => useFlow(progressFlow)[0];

export interface Attempt {
  state: SnapshotFrom<typeof challengeMachine>;
  actor: Actor<typeof challengeMachine>;
}

async function fetchWalkthrough(href: string): Promise<Walkthrough> {
  const response = await fetch(href, { signal: AbortSignal.timeout(15_000) });
  if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
  return response.json();
}

function defineChallengeFlow({ id, flagHash, nearHash, walkthroughHref }: Puzzle) {
  return defineFlow({
    machine: challengeMachine.provide({
      actors: { loadWalkthrough: fromPromise(() => fetchWalkthrough(walkthroughHref)) },
    }),
    input: (saved) => ({
      flagHash,
      nearHash,
      round: progressFlow.actor().getSnapshot().context.round,
      saved,
    }),
    save: { as: `challenge:${id}`, record: challengeRecord },
    onCreate(actor) {
      actor.on('finished', ({ outcome }) => changeProgress({ type: 'finish', id, outcome }));
      progressFlow.actor().subscribe(({ context }) => actor.send({ type: 'round', round: context.round }));
    },
  });
}

const flows = new Map<string, Flow<typeof challengeMachine>>();

/** The tab's work on one challenge. */
export function useChallenge(puzzle: Puzzle): Attempt {
  const flow = flows.get(puzzle.id) ?? defineChallengeFlow(puzzle);
  flows.set(puzzle.id, flow);
  const [state, actor] = useFlow(flow);
  return { state, actor };
}
