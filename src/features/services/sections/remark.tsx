import type { ServiceSection } from '#content/schemas/service-sections.ts';
import { SampleMark } from '#ui/badge.tsx';

export function Remark({ note }: Pick<ServiceSection, 'note'>) {
  if (!note) return null;
  return (
    <p className="border-l-2 pl-4 text-base text-muted">
      {note.text} {note.sample && <SampleMark />}
    </p>
  );
}
