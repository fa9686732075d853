import type { SectionOf } from '#content/schemas/service-sections.ts';
import { SampleMark } from '#ui/badge.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { ChipList } from '#ui/chip-list.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { entryId } from './entry-id.ts';

export function Columns({ id, items }: SectionOf<'columns'>) {
  return (
    <ul className="grid grid-cols-1 gap-x-10 gap-y-5 md:grid-cols-3">
      {items.map(({ title, text, sample }, place) => (
        <li key={title} id={entryId(id, place)} className="border-signal/50 border-l-2 pl-5">
          <h3 className="type-subheading">
            {title} {sample && <SampleMark />}
          </h3>
          <p className="mt-1 text-base text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

export function Rows({ id, items }: Pick<SectionOf<'rows'>, 'items'> & { id?: string }) {
  return (
    <dl className="divide-y border-y">
      {items.map(({ title, text, sample }, place) => (
        <div
          key={title}
          id={id && entryId(id, place)}
          className="grid grid-cols-1 gap-x-8 gap-y-1 py-3.5 sm:grid-cols-3 sm:py-5"
        >
          <dt className="font-semibold leading-snug">
            {title} {sample && <SampleMark />}
          </dt>
          <dd className="text-base text-muted sm:col-span-2">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Cards({ id, items }: SectionOf<'cards'>) {
  return (
    <HairlineGrid columns={items.length % 3 === 0 ? 3 : 2}>
      {items.map(({ points = [], ...card }, place) => (
        <FeatureCell key={card.title} {...card} anchor={entryId(id, place)}>
          {points.length > 0 && (
            <div className="mt-3 sm:mt-5">
              <CheckList items={points} />
            </div>
          )}
        </FeatureCell>
      ))}
    </HairlineGrid>
  );
}

export function Catalogue({ id, items }: SectionOf<'catalogue'>) {
  return (
    <ul className="grid grid-cols-1 gap-x-10 sm:grid-cols-2 lg:grid-cols-3">
      {items.map(({ code, title, text }, place) => (
        <li key={title} id={entryId(id, place)} className="border-t py-3 sm:py-5">
          <div className="flex items-baseline justify-between gap-4">
            <h3 className="min-w-0 font-semibold leading-snug">{title}</h3>
            {code && <span className="shrink-0 font-mono text-signal text-xs">{code}</span>}
          </div>
          <p className="mt-1 text-base text-muted">{text}</p>
        </li>
      ))}
    </ul>
  );
}

export function Chips({ id, items }: SectionOf<'chips'>) {
  return (
    <div className="grid gap-7">
      {items
        .filter(({ names }) => names.length > 0)
        .map(({ title, names }, place) => (
          <div key={title} id={entryId(id, place)}>
            <h3 className="type-label mb-3 text-muted">{title}</h3>
            <ChipList items={names} />
          </div>
        ))}
    </div>
  );
}
