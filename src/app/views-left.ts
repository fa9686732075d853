// The router puts back a scroll position at once. That is the view which was left only when the page is as tall as
// it was: with its answers unfolded, and its saved work or search results drawn.
import type { AnyRouter } from '@tanstack/react-router';
import { readRecord, writeRecord } from '#flows/storage.ts';

declare global {
  interface Window {
    /** Set by `index.html` once the visitor has scrolled, typed or used a field, even before the app has come. */
    hasGoneOn?: true;
  }
}

interface View {
  /** The history entry's. */
  key: string | undefined;
  top: number;
  height: number;
  /** For each `<details>` of the page, whether it was open. */
  unfolded: boolean[];
  /** The section being read, and where it began on the screen. What lies above it may change before the return. */
  section?: [id: string, start: number];
}

/** As many entries as a browser's history holds. */
const maxViews = 50;

const folds = () => [...document.querySelectorAll<HTMLDetailsElement>('main details')];
const pageHeight = () => document.body.offsetHeight;
const sections = () => [...document.querySelectorAll('main section[id]')];
const startOf = (section: Element) => section.getBoundingClientRect().top;

/** Keeps the reader's place while the page grows, until it is whole or the visitor does something. */
function returnTo({ top, height, unfolded, section }: View) {
  const listening = new AbortController();
  const growth = new ResizeObserver(settle);
  const stop = () => listening.abort();
  function settle() {
    const shown = folds();
    if (shown.length === unfolded.length)
      for (const [place, fold] of shown.entries()) fold.open = unfolded[place] === true;
    const read = top > 0 && section && document.getElementById(section[0]);
    scrollTo(0, read ? scrollY + startOf(read) - section[1] : top);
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
  // The view that the next render leaves alone.
  let settled: View | undefined;
  let isFirstRender = true;

  function leave() {
    if (!shown) return;
    const { key, stop } = shown;
    stop?.();
    const unfolded = folds().map(({ open }) => open);
    const others = views.filter((view) => view.key !== key).slice(1 - maxViews);
    const read = sections().findLast((each) => each.clientHeight > 0 && startOf(each) < innerHeight / 2);
    const section: View['section'] = read && [read.id, startOf(read)];
    views = [...others, { key, top: scrollY, height: pageHeight(), unfolded, section }];
  }

  router.subscribe('onBeforeLoad', () => {
    leave();
    // A link to the page that is open renders it again, which is no return.
    if (shown) settled = views.at(-1);
    shown = undefined;
  });
  addEventListener('pagehide', () => {
    leave();
    writeRecord('views', 'tab', views);
  });

  router.subscribe('onRendered', ({ toLocation: { state } }) => {
    const view = views.find(({ key }) => key === state.key);
    if (isFirstRender && window.hasGoneOn) settled = view;
    isFirstRender = false;
    shown = { key: state.key, stop: view && view !== settled ? returnTo(view) : undefined };
    settled = undefined;
  });
}
