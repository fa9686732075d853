import { startTransition, useEffect, useState } from 'react';
import { pageHydrated } from '#ui/browser/hydration.ts';

export type LazyParts = typeof import('./lazy-parts.ts');

/** The menus' machines, the search dialog and the toasts, once they have loaded. A page of text needs neither XState nor sonner. */
export function useLazyParts(): Partial<LazyParts> {
  const [parts, setParts] = useState<Partial<LazyParts>>({});
  useEffect(() => {
    pageHydrated()
      .then(() => import('./lazy-parts.ts'))
      .then(
        (loaded) => startTransition(() => setParts(loaded)),
        // Every outcome also shows on its page, so the site works on without toasts.
        (error) => console.warn('The menus, the search and the notifications could not be loaded.', error),
      );
  }, []);
  return parts;
}
