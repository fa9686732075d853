import type { IconName } from '#content/schemas/fields.ts';
import { Icon } from './icon.tsx';

export function CheckList({ items, icon = 'check' }: { items: string[]; icon?: IconName }) {
  return (
    <ul className="grid gap-2 sm:gap-3 text-base">
      {items.map((item) => (
        <li key={item} className="flex gap-3">
          <Icon name={icon} className="mt-1 size-4 text-signal" />
          <span className="min-w-0">{item}</span>
        </li>
      ))}
    </ul>
  );
}
