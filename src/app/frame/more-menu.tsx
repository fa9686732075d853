import { useLocation } from '@tanstack/react-router';
import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import navigation from '#content/navigation.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { lesserActions, MoreLinks } from './menu-links.tsx';
import { useIsOpen } from './use-is-open.ts';
import type { LazyParts } from './use-lazy-parts.ts';

const listed = (address: string) => navigation.more.find(({ href }) => href === address);

// A bar without the room for an action leaves it to this menu, in the assessment's group.
const links = [
  ...navigation.more,
  ...lesserActions
    .filter(({ href }) => !listed(href))
    .map((action) => ({ ...action, group: listed('/security-assessment')?.group })),
];

const arrowSteps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Until its machine has loaded, or without script, hover and focus open it. */
export function MoreMenu({ menu }: { menu?: LazyParts['moreMenu'] }) {
  const isOpen = useIsOpen(menu);
  const holdsCurrentPage = useLocation({
    select: ({ pathname }) => links.some(({ href }) => href === pathname),
  });
  const item = useRef<HTMLLIElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);

  const holds = (target: EventTarget | null) => target instanceof Node && item.current?.contains(target);
  const dismissIfOutside = ({ target }: Event) => holds(target) || menu?.send({ type: 'dismiss' });
  function dismissOnEscape({ key }: { key: string }) {
    if (key !== 'Escape') return;
    if (holds(document.activeElement)) trigger.current?.focus();
    menu?.send({ type: 'dismiss' });
  }
  useWindowEvent('pointerdown', dismissIfOutside, isOpen);
  useWindowEvent('focusin', dismissIfOutside, isOpen);
  useWindowEvent('keydown', dismissOnEscape, isOpen);

  const onMouse = (type: 'mouse.enter' | 'mouse.leave') => (event: PointerEvent) => {
    if (event.pointerType === 'mouse') menu?.send({ type });
  };

  function moveByArrow(event: KeyboardEvent<HTMLLIElement>) {
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    if (!isOpen) return menu?.send({ type: 'press' });
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('button, a')];
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
  }

  return (
    <li
      ref={item}
      className="group"
      onPointerEnter={onMouse('mouse.enter')}
      onPointerLeave={onMouse('mouse.leave')}
      onKeyDown={moveByArrow}
    >
      <button
        ref={trigger}
        type="button"
        className="bar-link"
        aria-expanded={isOpen}
        aria-controls="more-menu"
        data-status={holdsCurrentPage ? 'active' : undefined}
        onClick={() => menu?.send({ type: 'press' })}
      >
        More
        <Icon name="chevron-down" className={cx('size-3.5 transition-transform', isOpen && 'rotate-180')} />
      </button>
      <div
        id="more-menu"
        className={cx(
          'card absolute top-full left-[max(0px,100%-22rem)] -mt-2 max-h-[calc(100dvh-5rem)] w-120 overflow-y-auto p-2 pt-5 text-[0.9375rem] lifted-page',
          !isOpen && 'hidden',
          !menu && 'group-focus-within:block group-hover:block',
        )}
      >
        <MoreLinks
          links={links}
          onChoose={() => {
            trigger.current?.focus();
            menu?.send({ type: 'dismiss' });
          }}
        />
      </div>
    </li>
  );
}
