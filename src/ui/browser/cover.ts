import { afterRender } from './show-answer.ts';

/** Whether one of the site's menus or dialogs is open. Until their machines load, the menus are plain HTML. */
export const isCovered = () =>
  Boolean(
    document.querySelector('[inert] main, dialog[open], header details[open]') ??
      document.getElementById('more-menu')?.offsetParent,
  );

/**
 * Calls `listener` whenever something comes between the visitor and the page: a menu or a dialog, be it the site's
 * or the browser's, or another window. Returns the function that stops it.
 */
export function whenCovered(listener: () => void) {
  const listening = new AbortController();
  const { signal } = listening;
  const look = () => !signal.aborted && isCovered() && listener();

  const changes = new MutationObserver(look);
  changes.observe(document.body, { subtree: true, attributeFilter: ['inert', 'open', 'aria-expanded'] });
  for (const type of ['pointerover', 'focusin'])
    document.querySelector('header')?.addEventListener(type, look, { signal });
  afterRender(look);

  for (const type of ['blur', 'beforeprint']) addEventListener(type, listener, { signal });
  // A resting finger raises this too, and opens no menu.
  addEventListener('contextmenu', (event) => event.pointerType !== 'touch' && listener(), { signal });
  return () => {
    changes.disconnect();
    listening.abort();
  };
}
