import { startTransition, useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { AnyActorRef } from 'xstate';
import { pageHydrated } from '#startup/hydration.ts';

export type Extras = typeof import('./extras.ts');

/** The menus' machines, the search dialog and the toasts, once they have loaded. A page of text needs neither XState nor sonner. */
export function useExtras(): Partial<Extras> {
  const [extras, setExtras] = useState<Partial<Extras>>({});
  useEffect(() => {
    pageHydrated()
      // sonner by itself, so that it starts up in a task of its own.
      .then(() => Promise.all([import('./extras.ts'), import('#toasts/toaster.tsx')]))
      .then(
        ([loaded]) => startTransition(() => setExtras(loaded)),
        // Every outcome also shows on its page, so the site works on without toasts.
        (error) => console.warn('The menus, the search and the notifications could not be loaded.', error),
      );
  }, []);
  return extras;
}

export function useIsOpen(menu: AnyActorRef | undefined): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => menu?.subscribe(onChange).unsubscribe ?? (() => {}),
    [menu],
  );
  const isOpen = () => menu?.getSnapshot().hasTag('open') ?? false;
  return useSyncExternalStore(subscribe, isOpen, isOpen);
}
