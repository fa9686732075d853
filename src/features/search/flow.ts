import { assign, fromPromise } from 'xstate';
import { defineFlow } from '#flows/flow.ts';
import { searchMachine } from '#machines/search.ts';
import { loaded, loadIndex, loadRest } from './load.ts';

const defineSearchFlow = () =>
  defineFlow({
    machine: searchMachine.provide({
      actors: {
        loadIndex: fromPromise(({ signal }) => loadIndex(signal)),
        loadRest: fromPromise(({ signal }) => loadRest(signal)),
      },
      actions: { find: assign(({ context }) => loaded.search?.(context.query, context.limit) ?? {}) },
    }),
    input: () => undefined,
  });

/** The dialog's. */
export const searchFlow = defineSearchFlow();

/** Apart from the dialog's, so that what is typed there leaves the search page alone. */
export const pageFlow = defineSearchFlow();
