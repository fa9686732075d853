// The open dialog has a step of its own in the history, so that Back closes it, and Back from a result opens it again.
// The router is not told: it would take the step for a new visit to the page, which forms and scrolling act on.
import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { searchFlow } from '#features/search/flow.ts';

/** The router may copy a state into a later step, but gives that one another key. */
export const isAtDialogEntry = () =>
  Boolean(history.state?.searchDialog) && history.state.searchDialog.key === history.state.key;

const queryInEntry = (): string | undefined =>
  isAtDialogEntry() ? history.state.searchDialog.query : undefined;

function write(method: 'pushState' | 'replaceState', query?: string) {
  const state = { ...history.state, searchDialog: { key: history.state?.key, query } };
  // Past the router's own methods.
  History.prototype[method].call(history, state, '');
}

/** Before a result is followed. */
export function noteQueryInHistory() {
  if (isAtDialogEntry()) write('replaceState', searchFlow.actor().getSnapshot().context.query);
}

export function useDialogHistory() {
  const router = useRouter();
  useEffect(() => {
    const actor = searchFlow.actor();
    /** A step back takes a moment, in which the dialog may open again. */
    let isSteppingBack = false;

    function addStep() {
      if (!isSteppingBack && !isAtDialogEntry()) write('pushState');
    }

    function removeStep() {
      if (isSteppingBack || !isAtDialogEntry()) return;
      isSteppingBack = true;
      history.back();
    }

    function reopen(query: string) {
      // The note has done its work, and would be out of date after the next key.
      write('replaceState');
      actor.send({ type: 'returnToDialog', query });
    }

    function follow(event: PopStateEvent) {
      if (event.state?.key === router.history.location.state.key) event.stopImmediatePropagation();
      const state = actor.getSnapshot();
      if (isSteppingBack) {
        isSteppingBack = false;
        if (state.hasTag('open')) addStep();
      } else if (isAtDialogEntry()) reopen(queryInEntry() ?? state.context.query);
      else actor.send({ type: 'leaveDialog' });
    }

    // The page has loaded afresh on the way back from a result.
    const query = queryInEntry();
    if (query) reopen(query);
    // After a reload the dialog is closed, and its step would make one Back do nothing.
    else removeStep();

    const subscriptions = [actor.on('opened', addStep), actor.on('dismissed', removeStep)];
    addEventListener('popstate', follow, true);
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
      removeEventListener('popstate', follow, true);
    };
  }, [router]);
}
