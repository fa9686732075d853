import { type AnyRouter, useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { moveFocus } from '#ui/browser/show-answer.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';
import { useFocusOnReturn } from './use-focus-on-return.ts';

/** The anchor of this name, unfolded if it is a fold or lies in one. */
function openAnchor(hash: string) {
  const anchor = document.getElementById(hash);
  const fold = anchor?.closest('details');
  if (fold?.open === false) {
    fold.open = true;
    // The router could not scroll to what was hidden.
    anchor?.scrollIntoView();
  }
  return anchor;
}

const focusOn = (anchor: HTMLElement | null) => moveFocus(anchor ?? document.getElementById('main'));

/** A link to the page that is already open changes no route, but must lead to its anchor or its start. */
function followLinkToThisPage(click: MouseEvent, router: AnyRouter) {
  const link =
    click.target instanceof Element && click.target.closest<HTMLAnchorElement>('a:not([aria-haspopup])');
  if (!link || link.pathname !== location.pathname) return;
  // After the router has put back the place that it remembers. A page that failed to load is first tried again.
  requestAnimationFrame(async () => {
    if (!click.defaultPrevented) return;
    while (router.state.status === 'pending') await new Promise(requestAnimationFrame);
    if (link.pathname !== location.pathname) return;
    const anchor = openAnchor(decodeURIComponent(link.hash.slice(1)));
    focusOn(anchor);
    if (anchor) anchor.scrollIntoView();
    else scrollTo(0, 0);
  });
}

/** Does what a full page load would: the reader and the focus start at the new content. */
export function NavigationEffects() {
  const router = useRouter();
  // The browser follows a plain # link by itself. The router remembers a place only in an entry of its own making.
  useWindowEvent(
    'popstate',
    ({ state }) => state === null && router.history.replace(router.history.location.href),
  );
  useEffect(() => {
    openAnchor(router.state.location.hash);
    const listening = new AbortController();
    addEventListener('click', (click) => followLinkToThisPage(click, router), {
      capture: true,
      signal: listening.signal,
    });
    const unsubscribe = router.subscribe('onRendered', ({ fromLocation, toLocation, pathChanged }) => {
      const anchor = openAnchor(toLocation.hash);
      if (fromLocation && pathChanged) focusOn(anchor);
    });
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, [router]);
  useFocusOnReturn();
  return null;
}
