import type { ReactNode } from 'react';
import training from '#content/training.ts';
import { longDate } from '#domain/dates.ts';
import { eventStatus } from '#domain/event-dates.ts';
import { type Course, termsOf } from '#domain/training.ts';
import { useClock } from '#ui/browser/use-clock.ts';
import { CalendarLink, hasCalendar } from '#ui/calendar-link.tsx';
import { cx } from '#ui/cx.ts';

function Term({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <div className={cx('grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 py-2', className)}>
      <dt className="text-muted">{label}</dt>
      {children}
    </div>
  );
}

const valueLook = 'col-start-2 text-right font-medium';

export function CourseTerms({ course }: { course: Course }) {
  const { fee, duration, mode } = termsOf(course);
  const given = Object.entries({ Fee: fee, Duration: duration, Mode: mode }).filter(([, value]) => value);
  const ended = useClock((now) => course.batches.filter((day) => eventStatus(day, now) === 'ended').length);
  // Until the clock is read, the dates that the build saw ahead only hold their place, unless there is no script.
  const isUnchecked = ended === undefined;
  const batches = isUnchecked
    ? course.batches.filter(({ calendar }) => hasCalendar(calendar))
    : course.batches.slice(ended);
  const missing = batches.length > 0 ? !fee && 'fee' : fee ? 'dates' : 'both';
  return (
    <div className="grid gap-3 text-base">
      {given.length + batches.length > 0 && (
        <dl className="divide-y border-y">
          {given.map(([label, value]) => (
            <Term key={label} label={label}>
              <dd className={valueLook}>{value}</dd>
            </Term>
          ))}
          {batches.length > 0 && (
            <Term
              label={isUnchecked ? 'Start dates' : 'Starts'}
              className={cx(isUnchecked && 'invisible noscript:visible')}
            >
              {batches.map(({ firstDay, calendar }) => (
                <dd key={firstDay} className={cx(valueLook, 'not-first-of-type:mt-3')}>
                  <time dateTime={firstDay} className="block">
                    {longDate(firstDay)}
                  </time>
                  <CalendarLink href={calendar} event={`${course.title}, ${longDate(firstDay)}`} />
                </dd>
              ))}
            </Term>
          )}
        </dl>
      )}
      {batches.length > 0 && (
        <noscript className="text-muted">
          Without JavaScript, this page cannot tell if a date has passed.
        </noscript>
      )}
      {missing && <p className="text-muted">{training.askFor[missing]}</p>}
    </div>
  );
}
