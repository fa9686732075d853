import { assign, fromPromise, setup } from 'xstate';
import { maxStoryLength } from '#domain/search/index-format.ts';

export const ownWordsMachine = setup({
  types: {
    context: {} as { story: string; situations: string[] },
    events: {} as { type: 'type'; story: string } | { type: 'retry' },
    tags: {} as 'loading' | 'failed' | 'matched' | 'no match' | 'too long',
  },
  actors: {
    loadMatcher: fromPromise<unknown>(() => Promise.reject(new Error('The view provides this actor.'))),
  },
  delays: { loadTimeout: 30_000 },
  guards: {
    'nothing is typed': ({ context }) => context.story.trim() === '',
    'the story is too long': ({ context }) => context.story.trim().length > maxStoryLength,
    'a situation fits': ({ context }) => context.situations.length > 0,
  },
  actions: {
    takeStory: assign((_, story: string) => ({ story, situations: [] })),
    /** The view provides this. */
    match: assign({ situations: [] }),
  },
}).createMachine({
  id: 'own-words',
  description: 'The field on the emergency guide’s first page. What is typed stays in memory.',
  context: { story: '', situations: [] },
  initial: 'unused',
  on: { type: { actions: { type: 'takeStory', params: ({ event }) => event.story } } },
  states: {
    unused: {
      on: {
        type: { target: 'loading', actions: { type: 'takeStory', params: ({ event }) => event.story } },
      },
    },
    loading: {
      tags: 'loading',
      invoke: { id: 'load-matcher', src: 'loadMatcher', onDone: 'ready', onError: 'failed' },
      after: { loadTimeout: 'failed' },
    },
    failed: { tags: 'failed', on: { retry: 'loading' } },
    ready: {
      initial: 'reading',
      on: {
        type: { target: '.reading', actions: { type: 'takeStory', params: ({ event }) => event.story } },
      },
      states: {
        reading: {
          always: [
            { guard: 'nothing is typed', target: 'blank' },
            { guard: 'the story is too long', target: 'tooLong' },
            { target: 'matching' },
          ],
        },
        blank: {},
        tooLong: { tags: 'too long' },
        matching: {
          entry: 'match',
          always: [{ guard: 'a situation fits', target: 'matched' }, { target: 'noMatch' }],
        },
        matched: { tags: 'matched' },
        noMatch: { tags: 'no match' },
      },
    },
  },
});
