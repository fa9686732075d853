import { Fragment, type ReactNode } from 'react';
import buyerQuestions from '#content/buyer-questions.ts';
import type { SectionOf, ServiceSection } from '#content/schemas/service-sections.ts';
import labels from '#content/service-labels.ts';
import { JumpLinks } from './jump-links.tsx';
import { FoldedSection, PageSection } from './page-section.tsx';
import { Questions } from './sections/questions.tsx';

function buyerQuestionsFor(slug: string): SectionOf<'questions'> {
  const items = buyerQuestions.items.filter(({ services }) => services?.includes(slug) ?? true);
  return { kind: 'questions', id: 'before-you-sign', ...buyerQuestions.heading, items };
}

const hasItems = ({ items }: ServiceSection) => items.length > 0;

interface ServiceSectionsProps {
  slug: string;
  sections: ServiceSection[];
  /** Stands halfway down. */
  halfway: ReactNode;
}

export function ServiceSections({ slug, sections, halfway }: ServiceSectionsProps) {
  const folded = sections.filter((section) => hasItems(section) && section.folded);
  const own = sections.filter((section) => hasItems(section) && !section.folded);
  const common = buyerQuestionsFor(slug);
  // A page has one list of questions.
  const questions = own.findLast(({ kind }) => kind === 'questions');
  const open = questions || !hasItems(common) ? own : [...own, common];
  const middle = Math.floor(open.length / 2);
  const detail = { id: 'in-detail', eyebrow: labels.inDetail ?? 'In detail' };

  return (
    <>
      <JumpLinks label={labels.contents} sections={folded.length > 0 ? [...open, detail] : open} />
      {open.map((section, place) => (
        <Fragment key={section.id}>
          {place === middle && halfway}
          <PageSection section={section}>
            {section === questions && (
              <div id={common.id}>
                <Questions {...common} />
              </div>
            )}
          </PageSection>
        </Fragment>
      ))}
      {folded.length > 0 && (
        <section id={detail.id} className="border-t bg-panel/60 py-10">
          <div className="page-width">
            <h2 className="type-label text-signal">{detail.eyebrow}</h2>
            {folded.map((section) => (
              <FoldedSection key={section.id} section={section} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}
