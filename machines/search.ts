import { assign, emit, enqueueActions, fromPromise, not, raise, setup } from 'xstate';
import { type Found, maxQueryLength } from '#domain/search/index-format.ts';

/** While the visitor types: as many as a phone's screen holds. */
const resultsWhileTyping = 5;

interface Context extends Found {
  query: string;
  /** None once the visitor has asked for all the results. */
  limit?: number;
  /** The result that the arrow keys have reached. */
  active?: number;
  /** The results as the visitor reached them, which keep their places when more of the index comes. */
  held?: Found['results'];
  /** The query in the search page's address, while that page is open. */
  inAddress?: string;
}

interface Typed {
  query: string;
  showsAll?: boolean;
}

const pageOf = ({ href }: { href: string }) => href.split('#')[0];

const notProvided = () => Promise.reject(new Error('The view provides this actor.'));

export const searchMachine = setup({
  types: {
    context: {} as Context,
    events: {} as
      | { type: 'open' }
      | { type: 'close' }
      | { type: 'leaveDialog' }
      | { type: 'returnToDialog'; query: string }
      | { type: 'focus' }
      | ({ type: 'type' } & Typed)
      | { type: 'move'; by: 1 | -1 }
      | { type: 'submit' }
      | { type: 'showAll' }
      | { type: 'retry' }
      | { type: 'needRest' }
      | { type: 'searchAgain' }
      | { type: 'readAddress'; query: string }
      | { type: 'reachResults' }
      | { type: 'leavePage' },
    emitted: {} as
      | { type: 'opened' | 'dismissed' }
      | { type: 'go'; href: string }
      | { type: 'listAll' | 'writeAddress'; query: string },
    tags: {} as
      | 'open'
      | 'loading'
      | 'failed'
      | 'results'
      | 'nothing found'
      | 'too short'
      | 'too long'
      | 'loading the rest'
      | 'rest failed',
  },
  actors: {
    loadIndex: fromPromise<{ hasRest: boolean }>(notProvided),
    loadRest: fromPromise<void>(notProvided),
  },
  delays: { loadTimeout: 30_000, restTimeout: 120_000, typingPause: 300 },
  guards: {
    'the query is blank': ({ context }) => context.query.trim() === '',
    'the query is too long': ({ context }) => context.query.trim().length > maxQueryLength,
    'something was found': ({ context }) => context.total > 0,
    'one letter is typed': ({ context }) => context.query.trim().length === 1,
    'a result is active': ({ context }) => context.active !== undefined,
    'something is typed': ({ context }) => context.query.trim() !== '',
    'the address holds the query': ({ context }) => context.inAddress === context.query,
  },
  actions: {
    takeQuery: assign((_, { query, showsAll }: Typed) => ({
      query,
      limit: showsAll ? undefined : resultsWhileTyping,
      active: undefined,
      held: undefined,
    })),
    /** The view provides this. Not an actor: its answer would come in a second step, and each key be drawn twice. */
    find: assign({ results: [], total: 0 }),
    holdResults: assign({ held: ({ context }) => context.results }),
    putHeldFirst: assign(({ context: { held = [], results, total, limit } }) => {
      const pages = new Set(held.map(pageOf));
      const all = [...held, ...results.filter((result) => !pages.has(pageOf(result)))];
      return { results: all.slice(0, limit), total: Math.max(total, all.length) };
    }),
    askForRest: enqueueActions(({ enqueue }, hasRest: boolean) => {
      if (hasRest) enqueue.raise({ type: 'needRest' });
    }),
    searchAgain: raise({ type: 'searchAgain' }),
    retype: raise((_, query: string) => ({ type: 'type' as const, query })),
    announceOpened: emit({ type: 'opened' }),
    announceDismissed: emit({ type: 'dismissed' }),
    liftLimit: assign({ limit: undefined }),
    askForAll: raise({ type: 'showAll' }),
    dropResults: assign({ results: [], total: 0 }),
    moveActive: assign(({ context: { active, results } }, by: 1 | -1) => ({
      active: ((active ?? (by === 1 ? -1 : 0)) + by + results.length) % results.length,
    })),
    forgetActive: assign({ active: undefined }),
    goToActive: emit(({ context: { results, active = 0 } }) => ({
      type: 'go' as const,
      href: results[active]?.href ?? '',
    })),
    listAll: emit(({ context: { query } }) => ({ type: 'listAll' as const, query })),
    followAddress: enqueueActions(({ context, enqueue }, query: string) => {
      // Neither a bare /search nor the echo of our own write, which may be a key behind, replaces what is typed.
      if (query !== (context.inAddress ?? '') && query !== context.query)
        enqueue.raise({ type: 'type', query, showsAll: true });
      enqueue.assign({ inAddress: query });
    }),
    writeAddress: enqueueActions(({ context: { query }, enqueue }) => {
      enqueue.assign({ inAddress: query });
      enqueue.emit({ type: 'writeAddress', query });
    }),
    forgetAddress: assign({ inAddress: undefined }),
  },
}).createMachine({
  id: 'search',
  description: 'The dialog runs one search, and the search page another. The index loads on first use.',
  context: { query: '', results: [], total: 0 },
  type: 'parallel',
  states: {
    dialog: {
      initial: 'closed',
      states: {
        closed: {
          on: {
            open: { target: 'open', actions: 'announceOpened' },
            returnToDialog: {
              target: 'open',
              actions: { type: 'retype', params: ({ event }) => event.query },
            },
          },
        },
        open: {
          tags: 'open',
          entry: 'forgetActive',
          on: {
            close: { target: 'closed', actions: 'announceDismissed' },
            leaveDialog: 'closed',
            submit: [
              { guard: 'a result is active', target: 'closed', actions: 'goToActive' },
              { guard: 'something is typed', actions: 'askForAll' },
            ],
            showAll: { target: 'closed', actions: 'listAll' },
          },
        },
      },
    },
    address: {
      description: 'The search page keeps the query in its address, for Back and reload.',
      initial: 'elsewhere',
      on: {
        readAddress: {
          target: '.upToDate',
          actions: { type: 'followAddress', params: ({ event }) => event.query },
        },
        leavePage: { target: '.elsewhere', actions: 'forgetAddress' },
      },
      states: {
        elsewhere: {},
        upToDate: { always: { guard: not('the address holds the query'), target: 'behind' } },
        behind: {
          always: { guard: 'the address holds the query', target: 'upToDate' },
          after: { typingPause: { actions: 'writeAddress' } },
          on: {
            type: { target: 'behind', reenter: true },
            showAll: { actions: 'writeAddress' },
            reachResults: { actions: 'writeAddress' },
          },
        },
      },
    },
    rest: {
      description: 'What did not fit in the first file of the index follows, while that one is searched.',
      initial: 'notNeeded',
      states: {
        notNeeded: { on: { needRest: 'loading' } },
        loading: {
          tags: 'loading the rest',
          invoke: {
            id: 'load-rest',
            src: 'loadRest',
            onDone: { target: 'loaded', actions: 'searchAgain' },
            onError: 'failed',
          },
          after: { restTimeout: 'failed' },
        },
        failed: { tags: 'rest failed', on: { retry: 'loading' } },
        loaded: {},
      },
    },
    index: {
      initial: 'unused',
      on: { showAll: { actions: 'liftLimit' } },
      states: {
        unused: {
          on: {
            open: 'loading',
            focus: 'loading',
            type: { target: 'loading', actions: { type: 'takeQuery', params: ({ event }) => event } },
          },
        },
        loading: {
          tags: 'loading',
          invoke: {
            id: 'load-index',
            src: 'loadIndex',
            onDone: {
              target: 'ready',
              actions: { type: 'askForRest', params: ({ event }) => event.output.hasRest },
            },
            onError: 'failed',
          },
          after: { loadTimeout: 'failed' },
          on: { type: { actions: { type: 'takeQuery', params: ({ event }) => event } } },
        },
        failed: {
          tags: 'failed',
          on: {
            retry: 'loading',
            open: 'loading',
            type: { actions: { type: 'takeQuery', params: ({ event }) => event } },
          },
        },
        ready: {
          initial: 'reading',
          on: {
            type: { target: '.reading', actions: { type: 'takeQuery', params: ({ event }) => event } },
            showAll: { target: '.reading', actions: 'liftLimit' },
            searchAgain: '.reading',
          },
          states: {
            reading: {
              always: [
                { guard: 'the query is blank', target: 'blank' },
                { guard: 'the query is too long', target: 'tooLong' },
                { target: 'searching' },
              ],
            },
            blank: { entry: 'dropResults' },
            tooLong: { tags: 'too long', entry: 'dropResults' },
            searching: {
              entry: ['find', 'putHeldFirst'],
              always: [
                { guard: 'something was found', target: 'results' },
                { guard: 'one letter is typed', target: 'tooShort' },
                { target: 'nothingFound' },
              ],
            },
            results: {
              tags: 'results',
              on: {
                move: { actions: ['holdResults', { type: 'moveActive', params: ({ event }) => event.by }] },
                reachResults: { actions: 'holdResults' },
              },
            },
            tooShort: { tags: 'too short' },
            nothingFound: { tags: 'nothing found' },
          },
        },
      },
    },
  },
});
