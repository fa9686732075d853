import { useCallback, useSyncExternalStore } from 'react';
import type { AnyActorRef } from 'xstate';

export function useIsOpen(menu: AnyActorRef | undefined): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => menu?.subscribe(onChange).unsubscribe ?? (() => {}),
    [menu],
  );
  const isOpen = () => menu?.getSnapshot().hasTag('open') ?? false;
  return useSyncExternalStore(subscribe, isOpen, isOpen);
}
