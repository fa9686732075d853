import type { ServicesOverview } from '#content/schemas/services-overview.ts';
import training from '#content/training.ts';
import { coursesOf } from '#domain/training.ts';
import { ArrowLink } from '#ui/button.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { Section } from '#ui/section.tsx';

/** Each course keeps its anchor here, and leads to the same one on /training. */
export function Training({ eyebrow, title, lead, tracks }: ServicesOverview['training']) {
  return (
    <Section
      id="training"
      surface="paper"
      {...{ eyebrow, title, lead }}
      action={<ArrowLink href="/training">{training.seeAll}</ArrowLink>}
    >
      {tracks.length > 0 && (
        <HairlineGrid columns={tracks.length % 3 === 0 ? 3 : 2}>
          {coursesOf(tracks).map(({ anchor, icon, title, text }) => (
            <FeatureCell key={anchor} {...{ anchor, icon, title, text }} href={`/training#${anchor}`} />
          ))}
        </HairlineGrid>
      )}
    </Section>
  );
}
