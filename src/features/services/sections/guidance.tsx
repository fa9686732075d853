import type { SectionOf } from '#content/schemas/service-sections.ts';
import labels from '#content/service-labels.ts';
import { CheckList } from '#ui/check-list.tsx';
import { Rows } from './lists.tsx';

export function Handover({ items, needs }: SectionOf<'handover'>) {
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-7 lg:grid-cols-12">
      <div className="lg:col-span-7">
        <Rows items={items} />
      </div>
      {needs.length > 0 && (
        <div className="card break-inside-avoid p-5 sm:p-8 lg:col-span-5">
          <h3 className="type-subheading mb-5">{labels.needs}</h3>
          <CheckList items={needs} />
        </div>
      )}
    </div>
  );
}

export function Pitfalls({ items }: { items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div className="mt-10 rounded-xl border bg-page p-6">
      <h3 className="type-subheading mb-4">{labels.avoid}</h3>
      <CheckList items={items} icon="ban" />
    </div>
  );
}
