import { useSyncExternalStore } from 'react';

// Reading the clock often is cheap, and unlike one long timer it stays right when a laptop sleeps.
function everySecond(onTick: () => void) {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** What `read` makes of the time, kept current. Undefined in a prerendered page, which cannot know when it is read. */
export const useClock = <Reading extends string | number>(read: (now: number) => Reading) =>
  useSyncExternalStore<Reading | undefined>(
    everySecond,
    () => read(Date.now()),
    () => undefined,
  );
