// The router puts back a scroll position at once. That is the view which was left only when the page is as tall as
// it was: with its answers unfolded, and its saved work or search results drawn.
import type { AnyRouter } from '@tanstack/react-router';
import { readRecord, writeRecord } from '#flows/storage.ts';

interface View {
  /** The history entry's. */
  key: string | undefined;
  top: number;
  height: number;
  /** For each `<details>` of the page, whether it was open. */
  unfolded: boolean[];
}

/** As many entries as a browser's history holds. */
const maxViews = 50;

const folds = () => [...document.querySelectorAll<HTMLDetailsElement>('main details')];
const pageHeight = () => document.body.offsetHeight;

function isAtAnchor() {
  const top = document.querySelector(':target')?.getBoundingClientRect().top ?? -1;
  return top >= 0 && top < innerHeight / 3;
}

/** Whether the visitor has typed or scrolled while a reloaded page waited for its script. */
function hasGoneOn({ top, height }: View) {
  // Where the browser may have put the page by itself: the last two if saved work is missing from it.
  const places = [0, top, pageHeight() - innerHeight, top - height + pageHeight()];
  return (
    document.activeElement?.matches('input, textarea') ||
    places.every((place) => Math.abs(place - scrollY) > 50)
  );
}

/** Keeps the reader's place while the page grows, until it is whole or the visitor does something. */
function returnTo({ top, height, unfolded }: View) {
  const listening = new AbortController();
  const growth = new ResizeObserver(settle);
  const stop = () => listening.abort();
  function settle() {
    const shown = folds();
    if (shown.length === unfolded.length)
      for (const [place, fold] of shown.entries()) fold.open = unfolded[place] === true;
    scrollTo(0, top);
    if (pageHeight() === height) stop();
  }
  listening.signal.onabort = () => growth.disconnect();
  for (const type of ['pointerdown', 'wheel', 'keydown', 'click', 'input'])
    addEventListener(type, stop, listening);
  // An answer that has been waiting for the visitor takes the focus, and the page with it.
  addEventListener(
    'focusin',
    () => document.activeElement?.matches('main *:not(:target, a, section)') && stop(),
    listening,
  );
  growth.observe(document.body);
  settle();
  return stop;
}

/** Makes Back, Forward and a reload show the view that was left. */
export function keepViewsLeft(router: AnyRouter) {
  const stored = readRecord('views', 'tab');
  let views: View[] = Array.isArray(stored) ? stored.filter((view) => Array.isArray(view?.unfolded)) : [];
  let shown: { key: View['key']; stop?: () => void } | undefined;
  // The browser has found the place by itself, unless the page was taller then. At times it goes to the anchor instead.
  let settled = views.find(
    (view) =>
      view.key === history.state?.key && !isAtAnchor() && (view.height === pageHeight() || hasGoneOn(view)),
  );

  function leave() {
    if (!shown) return;
    const { key, stop } = shown;
    stop?.();
    const unfolded = folds().map(({ open }) => open);
    const others = views.filter((view) => view.key !== key).slice(1 - maxViews);
    views = [...others, { key, top: scrollY, height: pageHeight(), unfolded }];
  }

  router.subscribe('onBeforeLoad', () => {
    leave();
    shown = undefined;
  });
  addEventListener('pagehide', () => {
    leave();
    writeRecord('views', 'tab', views);
  });

  router.subscribe('onRendered', ({ toLocation: { state } }) => {
    const view = views.find(({ key }) => key === state.key);
    shown = { key: state.key, stop: view && view !== settled ? returnTo(view) : undefined };
    settled = undefined;
  });
}
