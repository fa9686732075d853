import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { GameView } from './flow.ts';

/** Keeps the focus somewhere useful and visible while threats come and go, and when a pause hides them. */
export function usePlayFocus(area: RefObject<HTMLElement | null>, game: GameView) {
  const { context, runningMission, isPaused, isComplete } = game;

  // Tab stops on the area while it has no threat. Not as a prop: changing it on the focused element lays the
  // page out, which half-way through a render would have to be done again.
  const isTabStop = runningMission !== undefined && context.threats.length === 0;
  useLayoutEffect(() => {
    if (area.current) area.current.tabIndex = isTabStop ? 0 : -1;
  }, [area, isTabStop]);

  useLayoutEffect(() => {
    if (runningMission !== undefined) area.current?.focus({ preventScroll: true });
  }, [area, runningMission]);

  // A dialog that closes hands the focus back to a threat, which the pause has hidden meanwhile.
  useLayoutEffect(() => {
    if (!isPaused) return;
    const listening = new AbortController();
    area.current?.addEventListener('focusin', () => document.getElementById('resume')?.focus(), listening);
    return () => listening.abort();
  }, [area, isPaused]);

  // After every render: an element that has gone leaves the focus on the body, where it also is on arrival.
  const wasRunning = useRef(false);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body && wasRunning.current;
    wasRunning.current = runningMission !== undefined;
    const isOnArea = isPaused ? area.current?.contains(focused) : focused === area.current;
    if (!isLost && !isOnArea) return;
    // The result is a heading, not a button: one Enter too many must not start a new mission.
    const inArea = area.current?.querySelector<HTMLElement>(isComplete ? 'h2' : 'button') ?? area.current;
    (isPaused ? document.getElementById('resume') : inArea)?.focus({ preventScroll: true });
  });
}
