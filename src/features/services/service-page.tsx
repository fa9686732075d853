import { type ReactNode, useEffect } from 'react';
import company from '#content/company.ts';
import type { Link } from '#content/schemas/fields.ts';
import type { Figure } from '#content/schemas/service-figures.ts';
import labels from '#content/service-labels.ts';
import { noteService } from '#leads/visit.ts';
import { SampleMark } from '#ui/badge.tsx';
import { Actions } from '#ui/button.tsx';
import { ClosingCall } from '#ui/closing-call.tsx';
import { EmergencyPointer } from '#ui/emergency-pointer.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { TryIt } from '#ui/try-it.tsx';
import type { LoadedService } from './load-service.ts';
import { ServiceSections } from './service-sections.tsx';

/** In the address, so that the name also reaches a new tab, or a form without script. */
const nameTravelsAs: Partial<Record<string, string>> = {
  '/contact': 'subject',
  '/security-assessment': 'service',
};

function withName(links: Link[], name: string): Link[] {
  return links.map((link) => {
    const key = nameTravelsAs[link.href];
    return key ? { ...link, href: `${link.href}?${new URLSearchParams({ [key]: name })}` } : link;
  });
}

/** Whichever link leads from here to a form, be it in the bar or the footer, the lead is about this service. */
function useNamedInNextLead(name: string) {
  useEffect(
    () => () => {
      if (['/contact', '/security-assessment', '/scope'].includes(location.pathname)) noteService(name);
    },
    [name],
  );
}

function FigureFrame({ figure, children }: { figure: Figure; children: ReactNode }) {
  return (
    <figure data-unsearched className="card w-full max-w-2xl overflow-hidden text-sm leading-snug print:mt-6">
      <div className="flex items-center justify-between gap-3 border-b px-4 py-3 sm:px-6">
        <span className="min-w-0 font-mono text-muted">{figure.title}</span>
        <SampleMark>{labels.illustration}</SampleMark>
      </div>
      <div className="p-4 sm:p-6">{children}</div>
      <figcaption className="border-t px-4 py-3 text-muted sm:px-6">{figure.caption}</figcaption>
    </figure>
  );
}

export function ServicePage({ slug, service, Drawing }: LoadedService) {
  const { name, figure, closing } = service;
  useNamedInNextLead(name);
  const actions = withName(closing.actions, name);
  return (
    <>
      <PageHero
        eyebrow={
          <>
            <SiteLink href="/services" className="text-link">
              {labels.allServices}
            </SiteLink>
            <span className="text-muted"> / {service.group}</span>
          </>
        }
        title={name}
        figure={
          figure &&
          Drawing && (
            <FigureFrame figure={figure}>
              <Drawing {...figure} />
            </FigureFrame>
          )
        }
      >
        <p className="-mt-3 font-medium text-signal text-xl leading-tight tracking-tight sm:text-balance sm:text-2xl">
          {service.headline}
        </p>
        <p className="type-lead mt-4">{service.lead}</p>
        <Actions links={withName(service.actions, name)} className="mt-8" />
        {service.emergency && (
          <EmergencyPointer className="mt-6">
            {labels.emergency.title}{' '}
            <SiteLink href={service.emergency.href}>{service.emergency.label}</SiteLink>.
          </EmergencyPointer>
        )}
      </PageHero>
      <ServiceSections
        slug={slug}
        sections={service.sections}
        halfway={
          <div data-unsearched className="dot-field border-t py-10 lg:py-14 print:hidden">
            <div className="page-width grid grid-cols-1 items-center gap-x-14 gap-y-7 lg:grid-cols-2">
              <div>
                <p className="type-subheading">{service.headline}</p>
                <Actions links={actions.slice(0, 1)} className="mt-4" />
              </div>
              <TryIt links={service.tryIt ?? []} />
            </div>
          </div>
        }
      />
      <ClosingCall {...closing} actions={actions} />
      {/* Paper has neither the buttons nor the footer. */}
      <p
        data-unsearched
        className="page-width hidden break-before-avoid border-t pt-4 text-muted print:block"
      >
        {[company.name, company.phones.inquiries, company.mailboxes.info, company.siteUrl].join(' · ')}
      </p>
    </>
  );
}
