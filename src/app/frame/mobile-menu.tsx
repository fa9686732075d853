import { useLayoutEffect, useRef, useState } from 'react';
import { Icon } from '#ui/icon.tsx';
import { MenuPanel, triggerClass } from './menu-panel.tsx';
import type { LazyParts } from './use-lazy-parts.ts';

/** Until its machine has loaded, or without script, the browser's own disclosure does the job. */
export function MobileMenu({ mobileMenu: menu, search, MachineMenu }: Partial<LazyParts>) {
  const plainMenu = useRef<HTMLDetailsElement>(null);
  const [isHandedOver, setHandedOver] = useState(false);
  useLayoutEffect(() => {
    if (!menu) return;
    if (plainMenu.current?.open && !menu.getSnapshot().hasTag('open')) menu.send({ type: 'toggle' });
    setHandedOver(true);
  }, [menu]);

  if (menu && MachineMenu && isHandedOver) return <MachineMenu menu={menu} search={search} />;
  return (
    <details ref={plainMenu} className="lg:hidden print:hidden" suppressHydrationWarning>
      <summary aria-label="Menu" className={triggerClass}>
        <Icon name="menu" className="size-6" />
      </summary>
      <MenuPanel onChoose={() => plainMenu.current?.removeAttribute('open')} />
    </details>
  );
}
