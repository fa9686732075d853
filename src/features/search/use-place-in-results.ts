import { useElementScrollRestoration } from '@tanstack/react-router';
import { useLayoutEffect, useRef } from 'react';

/** After a reload the results come too late for the router, which would leave the reader in the footer. */
export function usePlaceInResults(hasQuery: boolean, hasResults: boolean) {
  const saved = useElementScrollRestoration({ getElement: () => window });
  const place = useRef(hasQuery ? saved : undefined);
  useLayoutEffect(() => {
    if (!hasResults) return;
    if (place.current) scrollTo(0, place.current.scrollY);
    place.current = undefined;
  }, [hasResults]);
}
