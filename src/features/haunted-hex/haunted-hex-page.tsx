import type { ReactNode } from 'react';
import event from '#content/haunted-hex.ts';
import { ctfCalendar, formatEventDates } from '#domain/event-dates.ts';
import { Actions } from '#ui/button.tsx';
import { CalendarLink } from '#ui/calendar-link.tsx';
import { ClosingCall } from '#ui/closing-call.tsx';
import { cx } from '#ui/cx.ts';
import { FeatureCell, HairlineGrid } from '#ui/hairline-grid.tsx';
import { Icon } from '#ui/icon.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Section } from '#ui/section.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { Ghost } from './ghost.tsx';
import { StatusNotice } from './status-notice.tsx';
import { type ShownStatus, useEventStatus } from './use-event-status.ts';

const facts = [
  { icon: 'calendar', label: 'Date', value: formatEventDates(event.dates) },
  { icon: 'map-pin', label: 'Location', value: event.location },
  { icon: 'flag', label: 'Format', value: event.format },
] as const;

function Facts({ status }: { status: ShownStatus }) {
  return (
    <dl className="page-width grid grid-cols-1 gap-4 pb-16 md:grid-cols-3">
      {facts.map(({ icon, label, value }) => (
        <div key={label} className="card p-6">
          <dt className="type-label flex items-center gap-2 text-signal">
            <Icon name={icon} className="size-4" />
            {label}
          </dt>
          <dd className="type-subheading mt-3">{value}</dd>
          {label === 'Date' && status !== 'ended' && (
            // Not shown before the clock is read, unless there is no script to read it.
            <dd className={cx('empty:hidden', status === 'unknown' && 'invisible noscript:visible')}>
              <CalendarLink href={ctfCalendar} event={event.meta.title} className="mt-1 -mb-2" />
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

function About() {
  const { heading, paragraphs, warmUp } = event.about;
  if (paragraphs.length === 0 && !warmUp) return null;
  return (
    <Section {...heading} layout="split" surface="panel">
      <div className="measure grid gap-5">
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {warmUp && (
          <div className="mt-3 rounded-xl border bg-page p-6">
            <h3 className="type-label text-muted">{warmUp.title}</h3>
            <p className="mt-3 font-mono text-2xl text-signal">{warmUp.puzzle}</p>
            <details className="mt-3 text-base">
              <summary className="w-fit py-1">{warmUp.reveal}</summary>
              <p className="mt-1 text-muted">{warmUp.answer}</p>
            </details>
          </div>
        )}
      </div>
    </Section>
  );
}

interface HauntedHexPageProps {
  practiceLinks: { label: string; href: string }[];
  invitation: ReactNode;
}

export function HauntedHexPage({ practiceLinks, invitation }: HauntedHexPageProps) {
  const { hero, reasons, closing, register } = event;
  const status = useEventStatus(event.dates);
  // Registration is an invitation only while the event is known to take entries. Otherwise practice leads.
  const isOpen = status === 'upcoming' || status === 'live';
  const actions = isOpen && register ? [register, ...practiceLinks] : practiceLinks;
  const registrationLink = register && (
    <SiteLink
      href={register.href}
      className="inline-flex min-h-12 items-center text-base text-link text-muted"
    >
      {status === 'ended' ? `${register.label} (event over)` : register.label}
    </SiteLink>
  );
  return (
    <div className="haunted-colours bg-page">
      <PageHero {...hero} title={<span className="type-display">{hero.title}</span>} figure={<Ghost />}>
        <StatusNotice status={status} />
        <div className="mt-6 flex flex-wrap gap-x-6 gap-y-3 max-sm:justify-center print:hidden">
          <Actions links={actions} />
          {!isOpen && registrationLink}
        </div>
      </PageHero>
      {!isOpen && (
        <>
          {invitation}
          <h2 className="page-width type-label mb-4 text-signal">The event</h2>
        </>
      )}
      <Facts status={status} />
      <About />
      {reasons.items.length > 0 && (
        <Section {...reasons.heading}>
          <HairlineGrid columns={4}>
            {reasons.items.map((reason) => (
              <FeatureCell key={reason.title} {...reason} />
            ))}
          </HairlineGrid>
        </Section>
      )}
      {isOpen && invitation}
      {actions.length > 0 && <ClosingCall {...closing} actions={actions} />}
      {!isOpen && register && (
        <p className="page-width flex flex-wrap items-center gap-x-4 py-3 text-base text-muted print:hidden">
          {`${event.status[status].title}.`}
          {registrationLink}
        </p>
      )}
    </div>
  );
}
