import summaries from 'virtual:content/services';
import type { ServiceSummary } from '#content/schemas/services.ts';
import labels from '#content/service-labels.ts';
import overview from '#content/services-overview.ts';
import { Actions } from '#ui/button.tsx';
import { ClosingCall } from '#ui/closing-call.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { Icon } from '#ui/icon.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Section } from '#ui/section.tsx';
import { isEmptySection, SiteLink } from '#ui/site-link.tsx';
import { JumpLinks } from './jump-links.tsx';
import { LinkRows } from './link-rows.tsx';
import { Training } from './training.tsx';

const toCard = ({ slug, name, summary, icon }: ServiceSummary) => ({
  icon,
  title: name,
  text: summary,
  href: `/services/${slug}`,
});

const services = summaries.toSorted((a, b) => a.order - b.order);

const groups = Object.entries(overview.groups)
  .map(([id, heading]) => ({ id, ...heading, members: services.filter(({ group }) => group === id) }))
  .filter(({ members }) => members.length > 0);

const situations = groups.flatMap(({ members }) => members).filter(({ situation }) => situation);

function Situations() {
  return (
    <nav aria-labelledby="situations" className="card overflow-hidden">
      <h2 id="situations" className="border-b px-5 py-3 font-mono text-muted text-sm">
        {overview.situationsTitle}
      </h2>
      <ul className="divide-y">
        {situations.map(({ slug, name, situation }) => (
          <li key={slug} className="relative flex items-center gap-4 px-5 py-3 hover:bg-raised">
            <div className="min-w-0 flex-1 leading-snug">
              <p className="text-base">{situation}</p>
              <SiteLink href={`/services/${slug}`} className="stretched-link font-mono text-signal text-sm">
                {name}
              </SiteLink>
            </div>
            <Icon name="arrow-right" className="size-4 text-edge" />
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function OverviewPage() {
  const training = isEmptySection('/services#training') ? undefined : overview.training;
  return (
    <>
      <PageHero {...overview.hero} figure={situations.length > 0 && <Situations />}>
        {overview.actions && <Actions links={overview.actions} />}
      </PageHero>
      <JumpLinks
        label={labels.contents}
        sections={training ? [...groups, { id: 'training', ...training }] : groups}
      />
      {groups.map(({ members, ...section }, index) =>
        // Grids and lists take turns.
        index % 2 === 0 ? (
          <Section key={section.id} {...section}>
            <HairlineGrid columns={members.length % 3 === 0 ? 3 : 2}>
              {members.map((service) => (
                <FeatureCell key={service.slug} {...toCard(service)} />
              ))}
            </HairlineGrid>
          </Section>
        ) : (
          <Section key={section.id} {...section} layout="split" surface="panel">
            <LinkRows links={members.map(toCard)} />
          </Section>
        ),
      )}
      {training && <Training {...training} />}
      <ClosingCall {...overview.closing} />
    </>
  );
}
