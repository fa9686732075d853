import * as v from 'valibot';
import { assign, emit, fromPromise, setup, stateIn } from 'xstate';
import type { Walkthrough } from '#content/schemas/challenges.ts';
import { methods } from '#domain/practice/decoder.ts';
import { judgeFlag, type Verdict } from '#domain/practice/flag.ts';
import { isNearFlag } from '#domain/practice/near-flag.ts';
import type { Outcome } from '#domain/practice/progress.ts';

const fields = v.object({
  guess: v.string(),
  filter: v.string(),
  encoded: v.string(),
  // Empty until chosen: recognising the encoding is the lesson.
  method: v.picklist(['', ...methods]),
  key: v.string(),
});

/** All that can be typed or chosen on a challenge's page. */
export type Fields = v.InferOutput<typeof fields>;

export const savedChallenge = v.object({
  version: v.literal(1),
  round: v.number(),
  // The name under which visitors hold them.
  workings: fields,
  hadWalkthrough: v.boolean(),
});

export type SavedChallenge = v.InferOutput<typeof savedChallenge>;

interface Input {
  flagHash: string;
  nearHash: string;
  /** The round of the practice progress. Work from another one has been reset. */
  round: number;
  saved?: SavedChallenge | undefined;
}

interface Context extends Omit<Input, 'saved'> {
  fields: Fields;
  /** Outlasts a reload, which the text does not. */
  hadWalkthrough: boolean;
  walkthrough?: Walkthrough | undefined;
}

type ChallengeEvent =
  | { type: 'guess'; text: string }
  | { type: 'work'; change: Partial<Omit<Fields, 'guess'>> }
  | { type: 'submit' | 'giveUp' | 'keepTrying' | 'read' | 'leave' }
  | { type: 'round'; round: number };

const blank: Fields = { guess: '', filter: '', encoded: '', method: '', key: '' };

export const challengeMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Input,
    events: {} as ChallengeEvent,
    emitted: {} as
      | { type: 'finished'; outcome: Outcome }
      | { type: 'confirmation.needed' | 'walkthrough.arrived' | 'walkthrough.failed' },
    tags: {} as Verdict | 'near' | 'confirming' | 'loading' | 'failed',
  },
  actors: {
    loadWalkthrough: fromPromise<Walkthrough>(() =>
      Promise.reject(new Error('The view provides loadWalkthrough.')),
    ),
  },
  guards: {
    'guess is': ({ context }, verdict: Verdict) =>
      judgeFlag(context.fields.guess, context.flagHash) === verdict,
    'only its format is wrong': ({ context }) => isNearFlag(context.fields.guess, context.nearHash),
    'progress was reset': ({ context }, round: number) => round !== context.round,
    'it was open before a reload': ({ context }) => context.hadWalkthrough,
    'the visitor is waiting': stateIn({ walkthrough: { loading: 'awaited' } }),
  },
  actions: {
    takeFields: assign(({ context }, change: Partial<Fields>) => ({
      fields: { ...context.fields, ...change },
    })),
    takeWalkthrough: assign((_, walkthrough: Walkthrough) => ({ walkthrough, hadWalkthrough: true })),
    startAfresh: assign((_, round: number) => ({
      round,
      fields: blank,
      walkthrough: undefined,
      hadWalkthrough: false,
    })),
    askToConfirm: emit({ type: 'confirmation.needed' }),
    announceArrival: emit({ type: 'walkthrough.arrived' }),
    announceFailure: emit({ type: 'walkthrough.failed' }),
    reportSolved: emit({ type: 'finished', outcome: 'solved' }),
    reportRead: emit({ type: 'finished', outcome: 'read' }),
  },
}).createMachine({
  id: 'challenge',
  description:
    'The work on one practice challenge. Its outcome goes to `practice`; giving up counts only once the walkthrough has arrived.',
  context: ({ input: { flagHash, nearHash, round, saved } }) => {
    const kept = saved?.round === round ? saved : undefined;
    return {
      flagHash,
      nearHash,
      round,
      fields: kept?.workings ?? blank,
      hadWalkthrough: kept?.hadWalkthrough ?? false,
    };
  },
  on: {
    work: { actions: { type: 'takeFields', params: ({ event }) => event.change } },
    round: {
      guard: { type: 'progress was reset', params: ({ event }) => event.round },
      actions: { type: 'startAfresh', params: ({ event }) => event.round },
      target: ['.flag.typing', '.walkthrough.closed'],
    },
  },
  type: 'parallel',
  states: {
    flag: {
      initial: 'typing',
      on: {
        guess: {
          actions: { type: 'takeFields', params: ({ event }) => ({ guess: event.text }) },
          target: '.typing',
        },
        submit: [
          { guard: { type: 'guess is', params: 'right' }, target: '.right' },
          { guard: { type: 'guess is', params: 'empty' }, target: '.empty' },
          { guard: { type: 'guess is', params: 'too long' }, target: '.tooLong' },
          { guard: 'only its format is wrong', target: '.near' },
          { target: '.wrong' },
        ],
      },
      states: {
        typing: {},
        empty: { tags: 'empty' },
        tooLong: { tags: 'too long' },
        near: { tags: 'near' },
        wrong: { tags: 'wrong' },
        right: { tags: 'right', entry: 'reportSolved' },
      },
    },
    walkthrough: {
      initial: 'starting',
      states: {
        starting: {
          always: [
            { guard: 'it was open before a reload', target: 'loading.unawaited' },
            { target: 'closed' },
          ],
        },
        closed: { on: { giveUp: 'confirming', read: 'loading' } },
        confirming: {
          tags: 'confirming',
          entry: 'askToConfirm',
          on: { read: 'loading', keepTrying: 'closed', leave: 'closed' },
        },
        loading: {
          tags: 'loading',
          invoke: {
            id: 'loadWalkthrough',
            src: 'loadWalkthrough',
            onDone: [
              {
                guard: 'the visitor is waiting',
                target: 'open',
                actions: [
                  { type: 'takeWalkthrough', params: ({ event }) => event.output },
                  'announceArrival',
                ],
              },
              { target: 'open', actions: { type: 'takeWalkthrough', params: ({ event }) => event.output } },
            ],
            onError: [
              { guard: 'the visitor is waiting', target: 'failed', actions: 'announceFailure' },
              { target: 'failed' },
            ],
          },
          initial: 'awaited',
          states: {
            awaited: { on: { leave: 'unawaited' } },
            unawaited: { description: 'After Back or a reload, its coming must not move the reader.' },
          },
        },
        failed: { tags: 'failed', on: { giveUp: 'loading', read: 'loading' } },
        open: { entry: 'reportRead' },
      },
    },
  },
});
