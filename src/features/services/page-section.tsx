import type { ComponentProps, ReactNode } from 'react';
import type { SectionOf, ServiceSection } from '#content/schemas/service-sections.ts';
import labels from '#content/service-labels.ts';
import { EmergencyLine } from '#leads/emergency-line.tsx';
import { Actions, ArrowLink } from '#ui/button.tsx';
import { ReportExcerpt } from '#ui/report-excerpt.tsx';
import { Section } from '#ui/section.tsx';
import { Timeline } from '#ui/timeline.tsx';
import { Comparison } from './sections/comparison.tsx';
import { entryId } from './sections/entry-id.ts';
import { Fold } from './sections/fold.tsx';
import { Handover, Pitfalls } from './sections/guidance.tsx';
import { Cards, Catalogue, Chips, Columns, Rows } from './sections/lists.tsx';
import { Phases } from './sections/phases.tsx';
import { Questions } from './sections/questions.tsx';
import { Remark } from './sections/remark.tsx';
import { Teams } from './sections/teams.tsx';

interface Arrangement extends Pick<ComponentProps<typeof Section>, 'layout' | 'surface'> {
  body: ReactNode;
  /** Goes with the heading. */
  aside?: ReactNode;
}

const stepsOf = ({ id, items }: SectionOf<'timeline' | 'first-hour'>) =>
  items.map((step, place) => ({ ...step, anchor: entryId(id, place) }));

function arrange(section: ServiceSection): Arrangement {
  switch (section.kind) {
    case 'columns':
      return { body: <Columns {...section} /> };
    case 'rows':
      return { body: <Rows {...section} />, layout: 'split' };
    case 'cards':
      return { body: <Cards {...section} /> };
    case 'catalogue':
      return { body: <Catalogue {...section} />, surface: 'panel' };
    case 'chips':
      return { body: <Chips {...section} />, layout: 'split' };
    case 'teams':
      return { body: <Teams {...section} /> };
    case 'timeline':
      return { body: <Timeline steps={stepsOf(section)} />, layout: 'split' };
    case 'phases':
      return { body: <Phases {...section} /> };
    case 'table':
      return { body: <Comparison {...section} />, surface: 'panel' };
    case 'excerpt':
      return {
        body: <ReportExcerpt {...section} mark={labels.illustration} className="paper" />,
        layout: 'split',
      };
    case 'handover':
      return { body: <Handover {...section} />, surface: 'paper' };
    case 'questions':
      return { body: <Questions {...section} />, layout: 'split' };
    case 'first-hour':
      return {
        aside: (
          <>
            {section.helplines && <Actions links={section.helplines} className="w-full" />}
            <EmergencyLine title={labels.emergency.title}>{labels.emergency.text}</EmergencyLine>
          </>
        ),
        body: (
          <>
            <Timeline steps={stepsOf(section)} />
            <Pitfalls items={section.avoid} />
          </>
        ),
        layout: 'split',
        surface: 'panel',
      };
  }
}

function Asides({ section: { note, link }, children }: { section: ServiceSection; children: ReactNode }) {
  if (!children && !note && !link) return null;
  return (
    <div className="grid max-w-md justify-items-start gap-4">
      {children}
      <Remark note={note} />
      {link && <ArrowLink href={link.href}>{link.label}</ArrowLink>}
    </div>
  );
}

/** `children` continue its body. */
export function PageSection({ section, children }: { section: ServiceSection; children?: ReactNode }) {
  const { id, eyebrow, title, lead } = section;
  const { body, aside, ...look } = arrange(section);
  return (
    <Section
      id={id}
      eyebrow={title && eyebrow}
      title={title ?? eyebrow}
      lead={lead}
      action={<Asides section={section}>{aside}</Asides>}
      {...look}
    >
      {body}
      {children}
    </Section>
  );
}

export function FoldedSection({ section }: { section: ServiceSection }) {
  const { id, eyebrow, title, lead } = section;
  const { body, aside } = arrange(section);
  return (
    <Fold id={id} title={eyebrow}>
      {(title || lead) && (
        <p className="measure text-base text-muted">{[title, lead].filter(Boolean).join(' ')}</p>
      )}
      {body}
      <Asides section={section}>{aside}</Asides>
    </Fold>
  );
}
