import page from '#content/certifications.ts';
import company from '#content/company.ts';
import type { Certification } from '#content/schemas/certifications.ts';
import { ClosingCall } from '#ui/closing-call.tsx';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Section } from '#ui/section.tsx';
import { anchorOf, ByLevel, Level } from './levels.tsx';

function Entry({ name, fullName, issuer, description, level }: Certification) {
  return (
    <li id={anchorOf(name)} className="grid grid-cols-1 gap-x-10 gap-y-3 py-7 md:grid-cols-3 lg:grid-cols-12">
      <div className="lg:col-span-3">
        <h3 className="mb-2 font-medium text-3xl leading-none tracking-tight">{name}</h3>
        <Level level={level} />
      </div>
      <div className="lg:col-span-4">
        <p className="font-semibold leading-snug">{fullName}</p>
        <p className="mt-1 font-mono text-signal text-sm">Issued by {issuer}</p>
      </div>
      <p className="text-base text-muted lg:col-span-5">{description}</p>
    </li>
  );
}

export function CertificationsPage() {
  const { heading, items } = page.team;
  return (
    <>
      <PageHero {...page.hero} figure={items.length > 0 && <ByLevel items={items} />} />
      {items.length > 0 && (
        <Section id="team" {...heading}>
          <ul className="divide-y border-y">
            {items.map((item) => (
              <Entry key={item.name} {...item} />
            ))}
          </ul>
        </Section>
      )}
      {company.isoCertificates.length > 0 && (
        <Section id="company" {...page.company} surface="paper" layout="split">
          <div className="[&_li]:only:col-span-full">
            <HairlineGrid columns={2}>
              {company.isoCertificates.map(({ standard, subject, number }) => (
                <FeatureCell key={standard} icon="badge-check" title={standard} text={subject}>
                  {number && <p className="mt-3 font-mono text-sm">Certificate {number}</p>}
                </FeatureCell>
              ))}
            </HairlineGrid>
          </div>
        </Section>
      )}
      <ClosingCall {...page.closing} />
    </>
  );
}
