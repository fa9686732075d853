import overview from '#content/services-overview.ts';
import training from '#content/training.ts';
import { coursesOf } from '#domain/training.ts';
import { ArrowLink } from '#ui/button.tsx';
import { ClosingCall } from '#ui/closing-call.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Section } from '#ui/section.tsx';
import { Timeline } from '#ui/timeline.tsx';
import { CourseCard } from './course-card.tsx';

const { tracks, practiceTitle, practice, ...hero } = overview.training;
const { path } = training;

function Path() {
  const steps = path.steps.map(({ title, text, label, href }) => ({
    title,
    text: (
      <>
        {text}
        <span className="block">
          <ArrowLink href={href} className="py-2">
            {label}
          </ArrowLink>
        </span>
      </>
    ),
  }));
  return (
    <section aria-labelledby="path" className="card p-5 sm:p-7">
      <h2 id="path" className="type-label mb-5 text-muted">
        {path.title}
      </h2>
      <Timeline steps={steps} />
    </section>
  );
}

export function TrainingPage() {
  return (
    <>
      <PageHero {...hero} figure={path.steps.length > 0 && <Path />} />
      {tracks.length > 0 && (
        <Section id="courses" surface="paper" {...training.courses}>
          <div className="grid grid-cols-1 gap-6">
            {coursesOf(tracks).map((course) => (
              <CourseCard key={course.anchor} course={course} />
            ))}
          </div>
        </Section>
      )}
      {practice.length > 0 && (
        <Section id="practice" title={practiceTitle}>
          <HairlineGrid columns={practice.length % 4 === 0 ? 4 : practice.length % 3 === 0 ? 3 : 2}>
            {practice.map((card) => (
              <FeatureCell key={card.href} {...card} />
            ))}
          </HairlineGrid>
        </Section>
      )}
      <ClosingCall {...training.closing} />
    </>
  );
}
