import type { About } from '#content/schemas/about.ts';
import { SampleMark } from '#ui/badge.tsx';
import { BitArt } from '#ui/bit-art.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Section } from '#ui/section.tsx';

const zero = [
  '  ###  ',
  ' ## ## ',
  '##   ##',
  '##   ##',
  '## # ##',
  '##   ##',
  '##   ##',
  ' ## ## ',
  '  ###  ',
];

export function PromiseSection({ heading, commitments }: NonNullable<About['promise']>) {
  // With no list to stand beside it, the promise itself is the section's body.
  if (!commitments?.items.length) {
    return (
      <Section id="promise" {...heading} lead={undefined} surface="paper" layout="split">
        {heading.lead && <p className="measure font-medium text-xl">{heading.lead}</p>}
      </Section>
    );
  }
  return (
    <Section id="promise" {...heading} surface="paper" layout="split">
      <div className="card flex flex-col justify-center gap-8 p-6 sm:flex-row sm:items-center sm:p-10">
        <BitArt rows={zero} className="w-28 shrink-0 sm:w-40" />
        <div className="grid justify-items-start gap-4">
          <CheckList items={commitments.items} />
          {commitments.sample && <SampleMark />}
        </div>
      </div>
    </Section>
  );
}
