import { useRouter } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import type { Actor } from 'xstate';
import { useEmitted } from '#flows/use-emitted.ts';
import type { mobileMenuMachine } from '#machines/mobile-menu.ts';
import { useMediaQuery } from '#ui/browser/use-media-query.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';
import { Icon } from '#ui/icon.tsx';
import { MenuPanel, triggerClass } from './menu-panel.tsx';
import type { Search } from './search-link.tsx';
import { useIsOpen } from './use-is-open.ts';

/** The phone's menu, once its machine has loaded. */
export function MachineMenu({ menu, search }: { menu: Actor<typeof mobileMenuMachine>; search?: Search }) {
  const isOpen = useIsOpen(menu);
  const isWide = useMediaQuery('(min-width: 64rem)');
  const router = useRouter();
  const trigger = useRef<HTMLButtonElement>(null);

  useEmitted(menu, () => {
    // On a wide screen the trigger is gone, and the bar's first link stands in for it.
    const target = isWide ? document.querySelector<HTMLElement>('header nav a') : trigger.current;
    target?.focus();
  });

  useEffect(() => {
    if (isWide) menu.send({ type: 'widen' });
  }, [isWide, menu]);

  useWindowEvent('keydown', ({ key }) => key === 'Escape' && menu.send({ type: 'escape' }));
  // Back and Forward are choices too.
  useEffect(() => router.history.subscribe(() => menu.send({ type: 'choose' })), [menu, router]);

  return (
    <div className="lg:hidden print:hidden">
      <button
        ref={trigger}
        type="button"
        aria-label="Menu"
        aria-expanded={isOpen}
        className={triggerClass}
        onClick={() => menu.send({ type: 'toggle' })}
      >
        <Icon name={isOpen ? 'x' : 'menu'} className="size-6" />
      </button>
      {isOpen && <MenuPanel search={search} onChoose={() => menu.send({ type: 'choose' })} />}
    </div>
  );
}
