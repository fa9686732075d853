import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { isOnScreen, moveFocus } from '#ui/browser/show-answer.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';

/** Each one's place among its page's links, by the history entry that it was followed from. */
const linksFollowed = new Map<string | undefined, number>();
const pageLinks = () => [...document.querySelectorAll<HTMLElement>('main a, footer a')];

/**
 * Back shows a page where it was left, which may be far from its start. The focus goes there too, to the link that was
 * followed if it can, so that the next Tab goes on from that place.
 */
export function useFocusOnReturn() {
  const router = useRouter();
  useWindowEvent('click', ({ target }) => {
    const place = pageLinks().findIndex((link) => target instanceof Node && link.contains(target));
    linksFollowed.set(router.state.resolvedLocation?.state.key, place);
  });
  useEffect(
    () =>
      router.subscribe('onRendered', ({ toLocation, pathChanged }) => {
        if (!pathChanged) return;
        const followed = pageLinks()[linksFollowed.get(toLocation.state.key) ?? -1];
        const middle = document
          .elementFromPoint(0, innerHeight / 2)
          ?.closest<HTMLElement>('section, main, footer');
        if (isOnScreen(followed)) moveFocus(followed);
        else if (!isOnScreen(document.activeElement)) moveFocus(middle);
      }),
    [router],
  );
}
