import { useLayoutEffect } from 'react';
import type { Actor } from 'xstate';
import type { quizMachine } from '#machines/quiz.ts';

/** While an answer shows, tells the quiz if a finger or a button is down anywhere on the page, and whenever anything scrolls. */
export function useReaderHold(actor: Actor<typeof quizMachine>, isRevealed: boolean) {
  useLayoutEffect(() => {
    if (!isRevealed) return;
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    // A pointer is cancelled as soon as it scrolls the page. Only touch events say that the finger is still there.
    let fingers = 0;
    function report(isPointerDown: boolean) {
      const event = { type: isPointerDown || fingers > 0 ? 'hold' : 'release' } as const;
      // One touch raises several events, and each that is sent would render the quiz again.
      if (actor.getSnapshot().can(event)) actor.send(event);
    }

    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      const countFingers = ({ touches }: TouchEvent) => {
        fingers = touches?.length ?? 0;
        report(false);
      };
      addEventListener(type, countFingers, options);
    }
    addEventListener('pointerdown', ({ button }) => report(button === 0), options);
    addEventListener('pointerup', () => report(false), options);
    addEventListener('pointercancel', () => report(false), options);
    for (const type of ['scroll', 'wheel'])
      addEventListener(type, () => actor.send({ type: 'scroll' }), options);
    return () => listening.abort();
  }, [actor, isRevealed]);
}
