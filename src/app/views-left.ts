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
  const prerenderedHeight = pageHeight();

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

  let isFirst = true;
  router.subscribe('onRendered', ({ toLocation: { state } }) => {
    const view = views.find(({ key }) => key === state.key);
    // The browser has found the place by itself, and the visitor may have read on since. At times it goes to the
    // address's anchor instead.
    const isAsPrerendered = isFirst && view?.height === prerenderedHeight && !isAtAnchor();
    isFirst = false;
    shown = { key: state.key, stop: view && !isAsPrerendered ? returnTo(view) : undefined };
  });
}
