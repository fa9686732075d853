import { type ReactNode, useDeferredValue } from 'react';

/** Shows a change just after the rest of the screen, so that a tap's own answer is painted first. */
export function Unhurried({ children }: { children: ReactNode }) {
  return useDeferredValue(children);
}
