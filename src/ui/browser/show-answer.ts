import type { RefObject } from 'react';
import { flushSync } from 'react-dom';

/** A ref, or a function that finds the element once it has been drawn. */
type Target = RefObject<HTMLElement | null> | (() => HTMLElement | null | undefined);

const find = (target: Target) => (typeof target === 'function' ? target() : target.current);

/** Runs once what has just been sent to a machine is drawn, and before the browser paints it. */
export function afterRender(act: () => void) {
  queueMicrotask(() => {
    flushSync(() => {});
    act();
  });
}

/** Gives any element the focus, which has a screen reader read it. */
export function moveFocus(element: HTMLElement | null | undefined) {
  if (element && element.tabIndex < 0) element.setAttribute('tabindex', '-1');
  element?.focus({ preventScroll: true });
}

export function isOnScreen(element: Element | null | undefined) {
  const barBottom = document.querySelector('header')?.offsetHeight ?? 0;
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.bottom > barBottom && box.top < innerHeight;
}

/**
 * Takes the visitor to the answer to what they did. One in a live region need not take the focus, and then does so
 * only if that would be left out of sight.
 */
export function showAnswer(
  target: Target,
  { block = 'nearest', takesFocus = true }: { block?: ScrollLogicalPosition; takesFocus?: boolean } = {},
) {
  afterRender(() => {
    const answer = find(target);
    answer?.scrollIntoView({ block });
    if (takesFocus || !isOnScreen(document.activeElement)) moveFocus(answer);
  });
}

/** Takes the visitor to a form's first faulty field, in the middle of the screen with its label and message. */
export function showFault(form: Target) {
  showAnswer(() => find(form)?.querySelector<HTMLElement>('[aria-invalid=true], [data-faulty]'), {
    block: 'center',
  });
}
