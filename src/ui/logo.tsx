import company from '#content/company.ts';
import { shieldPath } from '#domain/bits.ts';

export function Logo() {
  return (
    <span className="flex items-center gap-2 font-semibold text-xl tracking-tight lg:max-xl:gap-1.5 lg:max-xl:text-base">
      <svg
        aria-hidden="true"
        viewBox="0 0 24 24"
        className="size-[1.3em] shrink-0 fill-signal forced-colors:fill-current"
      >
        <path d={shieldPath} />
      </svg>
      {company.name}
    </span>
  );
}
