import type { AnyActorRef } from 'xstate';
import { nextTask } from '#ui/browser/next-task.ts';

/**
 * Calls `write` at each change of the flow. At a plain address, as by the menu, it does so on arrival too, so that a
 * saved challenge gets its link back. Returns the function that stops it.
 */
export function keepAddress(actor: AnyActorRef, write: () => void, isPlain: boolean) {
  let isHere = true;
  // Any sooner, it would displace the navigation that is still to scroll the page to its top.
  if (isPlain) void nextTask().then(() => isHere && write());
  const changes = actor.subscribe(write);
  return () => {
    isHere = false;
    changes.unsubscribe();
  };
}
