import { isCovered } from '#ui/browser/cover.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';
import { type GameView, send } from './flow.ts';

/** During a mission P pauses and resumes, wherever the focus is, except in a field or an open menu. */
export function usePauseKey({ isPlaying, isPaused }: GameView) {
  function onKeyDown({ key, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent) {
    if (key?.toLowerCase() !== 'p' || repeat || ctrlKey || metaKey || altKey) return;
    const isTyping = target instanceof Element && target.matches('input:not([readonly]), textarea, select');
    if (!isTyping && !isCovered()) send({ type: isPaused ? 'resume' : 'pause' });
  }
  useWindowEvent('keydown', onKeyDown, isPlaying);
}
