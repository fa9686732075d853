// A tap is aimed at what the visitor saw a moment ago. If a flow has replaced that control since, the tap does
// nothing: the second half of a double tap, or a tap on "Next Question" just as the quiz moves on.
import type { AnyActorRef } from 'xstate';
import { nextTask } from '#ui/browser/next-task.ts';

/** Longer than a double tap or a reaction, and shorter than it takes to see something new and aim at it. */
const lateForMs = 450;
/** Nobody aims at a control that was there for less. */
const timeToAimMs = 300;

const nameOf = (control: Element) => control.getAttribute('aria-label') ?? control.textContent;
const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>('a, button, summary, label') : null;
const boxOf = (control: HTMLElement) =>
  ((control.matches('.stretched-link') && control.offsetParent) || control).getBoundingClientRect();
const isInside = ({ clientX: x, clientY: y }: MouseEvent, { left, right, top, bottom }: DOMRect) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** Listens for a moment, or until the visitor shows that they have seen the change. */
function guardPlacesOf(controls: HTMLElement[], { sparesMouse }: { sparesMouse: boolean }) {
  const places = controls.map((control) => ({ control, name: nameOf(control), box: boxOf(control) }));
  const { pathname } = location;
  let isMouse = false;
  // Read once the page has scrolled to its answer. Any later scroll is the visitor's, who then aims afresh.
  let top: number | undefined;
  void nextTask().then(() => (top = scrollY));

  function isLate(tap: MouseEvent) {
    // A key or a screen reader aims at no place, and a mouse counts its own double clicks.
    if (tap.detail === 0 || (sparesMouse && isMouse && tap.detail === 1)) return false;
    if (pathname === location.pathname && (top ?? scrollY) !== scrollY) return false;
    const meant = places.find(({ box }) => isInside(tap, box));
    return meant && (controlOf(tap) !== meant.control || nameOf(meant.control) !== meant.name);
  }

  function onClick(tap: MouseEvent) {
    if (!isLate(tap)) return stop();
    tap.preventDefault();
    tap.stopImmediatePropagation();
  }

  const listening = new AbortController();
  const stop = () => listening.abort();
  const options = { capture: true, signal: listening.signal };
  // Safari calls every click a mouse's, so the pointer is read when it goes down.
  addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'), options);
  addEventListener('click', onClick, options);
  for (const type of ['keydown', 'beforeinput']) addEventListener(type, stop, options);
  setTimeout(stop, lateForMs);
}

/** Guards the control whose press `actor` answers, or the page's buttons and results when a clock or a request moves it on. */
export function ignoreLateTaps(actor: AnyActorRef) {
  let shown = { state: JSON.stringify(actor.getSnapshot().value), at: performance.now() };
  // React draws after the subscribers have run, so the old screen is still there to be measured.
  actor.subscribe(({ value }) => {
    const cause = window.event;
    const pressed =
      cause instanceof SubmitEvent ? cause.submitter : cause?.type === 'click' && controlOf(cause);
    if (pressed) guardPlacesOf([pressed], { sparesMouse: true });

    const state = JSON.stringify(value);
    if (state === shown.state) return;
    const wasSeen = performance.now() - shown.at >= timeToAimMs;
    shown = { state, at: performance.now() };
    if (!wasSeen || cause?.target instanceof Element) return;
    const buttons = document.querySelectorAll<HTMLElement>('main button:enabled:not([aria-disabled=true])');
    guardPlacesOf([...buttons], { sparesMouse: false });
    // A finger hides the result that it aims at, and a mouse does not.
    guardPlacesOf([...document.querySelectorAll<HTMLElement>('[data-results] a')], { sparesMouse: true });
  });
}
