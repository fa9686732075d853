import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { isOnScreen, moveFocus } from '#ui/browser/show-answer.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';

/** By the history entry that each was followed from. The `place` among the page's links tells two alike apart. */
const linksFollowed = new Map<string | undefined, { place: number; href?: string }>();
const pageLinks = () => [...document.querySelectorAll<HTMLAnchorElement>('main a, footer a')];

function focusInView(entry: string | undefined) {
  const left = linksFollowed.get(entry);
  const followed = pageLinks().find(({ href }, place) => place === left?.place && href === left.href);
  const focused = document.activeElement;
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  if (isOnScreen(followed)) moveFocus(followed);
  else if (focused?.closest('main, footer') && !isOnScreen(focused))
    moveFocus(middle?.closest<HTMLElement>('section, main, footer'));
}

/**
 * Back shows a page where it was left, which may be far from its start. The focus goes there too, to the link that was
 * followed if it can, so that the next Tab goes on from that place.
 */
export function useFocusOnReturn() {
  const router = useRouter();
  useWindowEvent('click', ({ target }) => {
    const links = pageLinks();
    const place = links.findIndex((link) => target instanceof Node && link.contains(target));
    linksFollowed.set(router.state.resolvedLocation?.state.key, { place, href: links[place]?.href });
  });
  useEffect(() => {
    let isReturn = false;
    const endings = [
      router.history.subscribe(({ action }) => {
        isReturn = !['PUSH', 'REPLACE'].includes(action.type);
      }),
      router.subscribe('onRendered', ({ toLocation }) => {
        // After the page itself has placed the focus.
        if (isReturn) requestAnimationFrame(() => focusInView(toLocation.state.key));
        isReturn = false;
      }),
    ];
    return () => {
      for (const end of endings) end();
    };
  }, [router]);
}
