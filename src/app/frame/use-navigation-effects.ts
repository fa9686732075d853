import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { moveFocus } from '#ui/browser/show-answer.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';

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

/** Each one's place among the page's links, by the history entry that it was followed from. */
const linksFollowed = new Map<unknown, number>();
const pageLinks = () => [...document.querySelectorAll<HTMLElement>('main a, footer a')];

function isOnScreen(element: HTMLElement | null | undefined) {
  const box = element?.getBoundingClientRect();
  return box && box.bottom > 70 && box.top < innerHeight;
}

/** Back shows the page where it was left, which may be far from its start. The next Tab must not scroll away. */
function focusInView(...candidates: (HTMLElement | null | undefined)[]) {
  const middle = document.elementFromPoint(0, innerHeight / 2)?.closest<HTMLElement>('section, footer');
  focusOn([...candidates, scrollY > 0 ? middle : null].find(isOnScreen) ?? null);
}

/** A link to the page that is already open changes no route, but must lead to its anchor or its start. */
function followLink(click: MouseEvent) {
  const link =
    click.target instanceof Element && click.target.closest<HTMLAnchorElement>('a:not([aria-haspopup])');
  if (!link) return;
  linksFollowed.set(history.state?.key, pageLinks().indexOf(link));
  if (link.pathname !== location.pathname) return;
  // After the router has put back the place that it remembers.
  requestAnimationFrame(() => {
    if (!click.defaultPrevented) return;
    const anchor = openAnchor(decodeURIComponent(link.hash.slice(1)));
    focusOn(anchor);
    if (anchor) anchor.scrollIntoView();
    else scrollTo(0, 0);
  });
}

/** Does what a full page load would: the reader and the focus start at the new content. */
export function useNavigationEffects() {
  const router = useRouter();
  // The browser follows a plain # link by itself. The router remembers a place only in an entry of its own making.
  useWindowEvent(
    'popstate',
    ({ state }) => state === null && router.history.replace(router.history.location.href),
  );
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('click', followLink, { capture: true, signal: listening.signal });
    const unsubscribe = router.subscribe('onRendered', ({ fromLocation, toLocation, pathChanged }) => {
      const anchor = openAnchor(toLocation.hash);
      if (fromLocation && pathChanged)
        focusInView(pageLinks()[linksFollowed.get(toLocation.state.key) ?? -1], anchor);
    });
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, [router]);
}
