import type { SectionOf } from '#content/schemas/service-sections.ts';
import { SampleMark } from '#ui/badge.tsx';
import { Fold } from './fold.tsx';
import { Remark } from './remark.tsx';

export function Questions({ id, items }: Pick<SectionOf<'questions'>, 'id' | 'items'>) {
  return items.map(({ question, answer, note, sample }, index) => (
    <Fold key={question} id={`${id}-${index + 1}`} title={question}>
      <p className="measure text-base text-muted">
        {answer} {sample && <SampleMark />}
      </p>
      <Remark note={note} />
    </Fold>
  ));
}
