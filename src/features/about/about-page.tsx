import about from '#content/about.ts';
import { SampleMark } from '#ui/badge.tsx';
import { ClosingCall } from '#ui/closing-call.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Section } from '#ui/section.tsx';
import { StatStrip } from '#ui/stat-strip.tsx';
import { HomeTown } from './home-town.tsx';
import { PromiseSection } from './promise-section.tsx';
import { Team } from './team.tsx';

export function AboutPage() {
  const { story, values, expertise, team, promise } = about;
  return (
    <>
      <PageHero {...about.hero} figure={<HomeTown />} />
      <StatStrip stats={about.stats} />
      {story.paragraphs.length > 0 && (
        <Section id="story" {...story.heading} surface="paper" layout="split">
          <div className="measure grid gap-5">
            {story.paragraphs.map((paragraph) => (
              <p key={paragraph} className="first:font-medium first:text-xl">
                {paragraph}
              </p>
            ))}
          </div>
        </Section>
      )}
      {values.items.length > 0 && (
        <Section id="values" {...values.heading}>
          <dl className="divide-y border-y">
            {values.items.map(({ title, text, sample }) => (
              <div
                key={title}
                className="grid grid-cols-1 items-baseline gap-x-14 gap-y-2 py-6 lg:grid-cols-12"
              >
                <dt className="font-medium text-2xl tracking-tight lg:col-span-5">
                  {title} {sample && <SampleMark />}
                </dt>
                <dd className="measure text-muted lg:col-span-7">{text}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
      {expertise.items.length > 0 && (
        <Section id="expertise" {...expertise.heading} surface="panel" layout="split">
          <HairlineGrid columns={2}>
            {expertise.items.map((item) => (
              <FeatureCell key={item.title} {...item} />
            ))}
          </HairlineGrid>
        </Section>
      )}
      {team.members.length > 0 && <Team {...team} />}
      {promise && <PromiseSection {...promise} />}
      <ClosingCall {...about.closing} />
    </>
  );
}
