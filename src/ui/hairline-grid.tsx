import type { ReactNode } from 'react';
import type { IconName } from '#content/schemas/fields.ts';
import { cx } from './cx.ts';
import { Icon } from './icon.tsx';
import { SiteLink } from './site-link.tsx';

const columnClasses = {
  2: 'sm:grid-cols-2',
  3: 'sm:grid-cols-2 lg:grid-cols-3',
  4: 'sm:grid-cols-2 lg:grid-cols-4',
};

/** Cells draw their own lines, so a list of any length leaves no hole. Children are `<li>`. */
export function HairlineGrid({
  columns = 3,
  children,
}: {
  columns?: keyof typeof columnClasses;
  children: ReactNode;
}) {
  return (
    <div className="card overflow-hidden">
      <ul className={cx('-mr-px -mb-px grid grid-cols-1 *:border-r *:border-b', columnClasses[columns])}>
        {children}
      </ul>
    </div>
  );
}

interface FeatureCellProps {
  icon?: IconName | undefined;
  title: string;
  text: string;
  /** Makes the whole cell a link. */
  href?: string | undefined;
  anchor?: string;
  children?: ReactNode;
}

export function FeatureCell({ icon, title, text, href, anchor, children }: FeatureCellProps) {
  return (
    <li
      id={anchor}
      className={cx('group relative p-5 sm:p-6 lg:p-7', href && 'transition-colors hover:bg-raised')}
    >
      {icon && (
        <Icon name={icon} className="size-6 text-signal max-sm:absolute max-sm:left-5 sm:mb-7 sm:size-7" />
      )}
      <h3 className={cx('type-subheading', icon && 'max-sm:pl-9', href && 'max-sm:pr-6')}>
        {href ? (
          <SiteLink href={href} className="stretched-link">
            {title}
          </SiteLink>
        ) : (
          title
        )}
      </h3>
      <p className="mt-2 text-base text-muted">{text}</p>
      {children}
      {href && (
        <Icon
          name="arrow-right"
          className="absolute top-6 right-5 sm:top-7 sm:right-6 size-4 text-edge group-hover:text-signal"
        />
      )}
    </li>
  );
}
