import pictures from 'virtual:pictures/company';
import company from '#content/company.ts';
import { shieldPath } from '#domain/bits.ts';
import { isWordmark } from '#domain/picture.ts';
import { cx } from './cx.ts';
import { Picture } from './picture.tsx';

const picture = pictures[company.logo ?? ''];
const hasLongName = company.name.length > 10;
const onTwoLines = cx(
  'wrap-anywhere line-clamp-3 text-balance leading-[1.15]',
  company.name.length > 22 ? 'text-[0.8125rem]' : 'text-[0.9375rem]',
);
// On a small phone this leaves the bar room for the word "Emergency", where it breaks no word and needs no third line.
const narrow = 'max-[24.5rem]:max-w-34';
const wrapsWell = hasLongName && !/\S{13}|.{23}/.test(company.name);

export function Logo() {
  if (picture && isWordmark(picture)) {
    return (
      <span className={cx('block', narrow)}>
        <Picture picture={picture} alt={company.name} loading="eager" />
      </span>
    );
  }
  return (
    <span
      className={cx(
        'flex max-w-44 items-center gap-2 font-semibold text-xl tracking-tight lg:max-xl:gap-1.5 lg:max-xl:text-base',
        wrapsWell && narrow,
      )}
    >
      {picture ? (
        <Picture
          picture={picture}
          alt=""
          loading="eager"
          className="h-[1.3em] w-auto max-w-12 shrink-0 object-contain"
        />
      ) : (
        <svg
          aria-hidden="true"
          viewBox="0 0 24 24"
          className="size-[1.3em] shrink-0 fill-signal forced-colors:fill-current"
        >
          <path d={shieldPath} />
        </svg>
      )}
      <span className={hasLongName ? onTwoLines : 'truncate'}>{company.name}</span>
    </span>
  );
}
