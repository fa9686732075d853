import { serviceCount } from 'virtual:site';
import home from '#content/home.ts';
import { Actions, ArrowLink } from '#ui/button.tsx';
import { ClosingCall } from '#ui/closing-call.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { Section } from '#ui/section.tsx';
import { StatStrip } from '#ui/stat-strip.tsx';
import { Counter } from './counter.tsx';
import { FindingCard } from './finding-card.tsx';
import { Hero } from './hero.tsx';
import { Needs } from './needs.tsx';
import { Partners } from './partners.tsx';
import { Practice } from './practice.tsx';
import { Reasons } from './reasons.tsx';

export function HomePage() {
  const { counters, services, report, closing } = home;
  return (
    <>
      <Hero />
      <Needs />
      <StatStrip
        stats={counters.map(({ label, ...counter }) => ({ label, value: <Counter {...counter} /> }))}
      />
      {services.cards.length > 0 && (
        <Section
          id="services"
          {...services.heading}
          action={<ArrowLink href="/services">{`All ${serviceCount} services`}</ArrowLink>}
        >
          <HairlineGrid>
            {services.cards.map((card) => (
              <FeatureCell key={card.href} {...card} />
            ))}
          </HairlineGrid>
        </Section>
      )}
      <Section
        id="report"
        {...report.heading}
        surface="paper"
        layout="split"
        action={report.action && <Actions links={[report.action]} />}
      >
        <FindingCard finding={report.finding} />
      </Section>
      <Reasons />
      <Practice />
      <Partners />
      <ClosingCall {...closing} />
    </>
  );
}
