import { type RefObject, useLayoutEffect } from 'react';
import { whenCovered } from '#ui/browser/cover.ts';
import { type GameView, send } from './flow.ts';

/** Less than all of it, since a box that ends at the screen's edge may be out by a fraction of a pixel. */
const enoughInView = 0.99;

export function bringIntoView() {
  // Score and clock too, if there is room. The play area comes second, so it wins if there is not.
  document.getElementById('mission-bar')?.scrollIntoView({ block: 'nearest' });
  document.querySelector('.play-area')?.scrollIntoView({ block: 'nearest' });
}

/** Calls `listener` once part of the area is off the screen or under the fixed bar, or the page is covered. */
function whenOutOfView(area: HTMLElement, listener: () => void) {
  const barHeight = document.querySelector('header')?.offsetHeight ?? 0;
  const position = new IntersectionObserver(
    (entries) => {
      if ((entries.at(-1)?.intersectionRatio ?? 1) < enoughInView) listener();
    },
    { rootMargin: `-${barHeight}px 0px 0px`, threshold: enoughInView },
  );
  position.observe(area);

  const stopWatching = whenCovered(listener);
  return () => {
    position.disconnect();
    stopWatching();
  };
}

/** The clock runs only while the whole play area can be seen. */
export function useAreaInView(ref: RefObject<HTMLElement | null>, { runningMission, isPlaying }: GameView) {
  useLayoutEffect(() => {
    if (runningMission === undefined || !ref.current) return;
    bringIntoView();
    return whenOutOfView(ref.current, () => send({ type: 'pause' }));
  }, [ref, runningMission]);

  // Turning the phone rearranges every threat, so play waits for the visitor to look again.
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const orientation = matchMedia('(orientation: portrait)');
    const onTurn = () => {
      send({ type: 'pause' });
      bringIntoView();
    };
    orientation.addEventListener('change', onTurn);
    return () => orientation.removeEventListener('change', onTurn);
  }, [isPlaying]);
}
