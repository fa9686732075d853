import { liveChecks } from 'virtual:site';
import { createFileRoute } from '@tanstack/react-router';
import pages from '#content/tool-pages.ts';
import { declarePage } from '#domain/page.ts';
import { SwitchedOff } from '#features/tools/checks/check-status.tsx';
import { toolPages } from '#features/tools/tool-list.ts';
import { DomainField } from '#ui/domain-field.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Section } from '#ui/section.tsx';

export const Route = createFileRoute('/tools/')({
  loader: () => declarePage(pages.index.meta),
  component: Page,
});

function Page() {
  const { hero, action, listTitle } = pages.index;
  return (
    <>
      <PageHero {...hero}>{liveChecks ? <DomainField button={action} /> : <SwitchedOff />}</PageHero>
      <Section id="all" title={listTitle}>
        <div className="[&_li:first-child]:col-span-full">
          <HairlineGrid>
            {Object.entries(toolPages).map(([id, { icon, name, lead }]) => (
              <FeatureCell key={id} icon={icon} title={name} text={lead} href={`/tools/${id}`} />
            ))}
          </HairlineGrid>
        </div>
      </Section>
    </>
  );
}
