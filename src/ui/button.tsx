import type { ComponentProps } from 'react';
import { cx } from './cx.ts';
import { Icon } from './icon.tsx';
import { leavesSite, SiteLink, type SiteLinkProps } from './site-link.tsx';

const variants = {
  primary: 'border-transparent bg-signal text-on-signal hover:bg-signal/90 active:bg-signal/75',
  secondary: 'border-edge text-fg hover:border-fg hover:bg-raised active:bg-line',
  danger: 'border-critical text-critical hover:bg-critical/10',
  ghost: 'border-transparent text-muted hover:bg-raised hover:text-fg',
};

const sizes = {
  regular: 'min-h-12 px-5 py-2 text-base',
  small: 'min-h-10 px-3.5 py-1.5 text-[0.9375rem]',
  icon: 'size-10 shrink-0',
  /** The caller sets height, padding and text size. */
  custom: '',
};

interface ButtonLook {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  className?: string | undefined;
}

function buttonClass({ variant = 'primary', size = 'regular', className }: ButtonLook) {
  return cx(
    'inline-flex items-center justify-center gap-2 rounded-lg border text-center font-semibold leading-tight pointer-fine:transition-colors',
    'disabled:cursor-not-allowed disabled:opacity-60 aria-disabled:cursor-not-allowed aria-disabled:opacity-60',
    variants[variant],
    sizes[size],
    className,
  );
}

export function Button({ variant, size, className, ...props }: ButtonLook & ComponentProps<'button'>) {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink<Href extends string>(props: ButtonLook & SiteLinkProps<Href>) {
  const { variant, size, className, ...link } = props;
  return <SiteLink<string> className={buttonClass({ variant, size, className })} {...link} />;
}

/** A quiet "read on" link; its arrow says whether it leaves the site. */
export function ArrowLink<Href extends string>({ children, className, ...link }: SiteLinkProps<Href>) {
  return (
    <SiteLink<string>
      className={cx(
        'inline-flex min-h-6 items-center gap-2 font-medium text-signal underline-offset-4 hover:underline',
        className,
      )}
      {...link}
    >
      {children}
      <Icon name={leavesSite(link.href) ? 'arrow-up-right' : 'arrow-right'} className="size-4" />
    </SiteLink>
  );
}

/** The first action is the primary one. */
export function Actions({
  links,
  className,
}: {
  links: { label: string; href: string }[];
  className?: string;
}) {
  return (
    <div className={cx('flex flex-wrap gap-3 max-sm:w-full max-sm:*:basis-full print:hidden', className)}>
      {links.map(({ label, href }, index) => (
        <ButtonLink key={label} href={href} variant={index === 0 ? 'primary' : 'secondary'}>
          {label}
          {leavesSite(href) ? (
            <Icon name="arrow-up-right" className="size-4" />
          ) : (
            index === 0 && <Icon name="arrow-right" className="size-4" />
          )}
        </ButtonLink>
      ))}
    </div>
  );
}
