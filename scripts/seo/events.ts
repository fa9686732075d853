// What calendars and search engines are told of the capture-the-flag event and of the courses.
import type { Course as CourseData, Event } from 'schema-dts';
import type { Company } from '#content/schemas/company.ts';
import type { HauntedHex } from '#content/schemas/haunted-hex.ts';
import type { ServicesOverview } from '#content/schemas/services-overview.ts';
import { allDay, calendarFile } from '#domain/calendar.ts';
import { ctfCalendar, type EventDates, eventStatus } from '#domain/event-dates.ts';
import { coursesOf, termsOf } from '#domain/training.ts';
import { type Content, dataOf, entriesOf } from '../content/load.ts';
import type { Listing } from './listing.ts';

/** One instant for every step, so that a build which crosses midnight links to no file that it leaves out. */
const buildStart = performance.timeOrigin;

const isComing = (dates: EventDates, now: number) => eventStatus(dates, now) !== 'ended';

const comingCtf = (content: Content, now: number) =>
  entriesOf<HauntedHex>(content, 'haunted-hex')
    .map(({ data }) => data)
    .filter(({ dates }) => isComing(dates, now));

/** Each with its coming batches alone. */
const coursesIn = (content: Content, now: number) =>
  entriesOf<ServicesOverview>(content, 'services-overview')
    .flatMap(({ data }) => coursesOf(data.training.tracks))
    .map((course) => ({ ...course, batches: course.batches.filter((batch) => isComing(batch, now)) }));

/** By address: a calendar file for each event that has not ended. */
export function calendarFiles(content: Content, now = buildStart): Record<string, string> {
  const { name, siteUrl } = dataOf<Company>(content, 'company');
  const events = [
    ...comingCtf(content, now).map(({ meta, hero, dates, location }) => ({
      ...dates,
      calendar: ctfCalendar,
      // Dates that move replace their entry, and next year's edition gets its own.
      id: `haunted-hex-${dates.firstDay.slice(0, 4)}`,
      title: meta.title,
      about: hero.lead ?? meta.description,
      location,
      page: '/haunted-hex',
    })),
    ...coursesIn(content, now).flatMap((course) =>
      course.batches.map((batch) => ({
        ...batch,
        id: `${course.anchor}-${batch.firstDay}`,
        title: `${name} training starts: ${course.title}`,
        about: course.text,
        location: termsOf(course).mode || undefined,
        page: `/training#${course.anchor}`,
      })),
    ),
  ];
  return Object.fromEntries(
    events.map(({ calendar, id, title, about, location, page, firstDay, lastDay }) => {
      const url = siteUrl + page;
      // Some calendars do not show the URL field.
      const description = `${about}\nDates are in Indian Standard Time.\n${url}`;
      const uid = `${id}@${new URL(siteUrl).host}`;
      const days = allDay({ firstDay, lastDay });
      return [calendar, calendarFile(name, [{ uid, title, description, location, url, ...days }])];
    }),
  );
}

/** Tells the pages which files there are, whatever a visitor's clock says. `src/ui/calendar-link.tsx` reads it. */
export const calendarConstants = (content: Content) => ({
  'import.meta.env.CALENDAR_FILES': JSON.stringify(Object.keys(calendarFiles(content))),
});

function ctfData({ meta, dates, location }: HauntedHex, { company, url, previewPath }: Listing): Event {
  // The place is free text, so only one that says nothing else is taken to be online.
  const isOnline = /^(\P{L}*(online|remote|virtual))+\P{L}*$/iu.test(location);
  return {
    '@type': 'Event',
    name: meta.title,
    description: meta.description,
    url,
    image: company.siteUrl + previewPath,
    startDate: dates.firstDay,
    endDate: dates.lastDay,
    eventStatus: 'https://schema.org/EventScheduled',
    organizer: organisationOf(company),
    ...(isOnline
      ? {
          eventAttendanceMode: 'https://schema.org/OnlineEventAttendanceMode',
          location: { '@type': 'VirtualLocation', name: location, url },
        }
      : { location: { '@type': 'Place', name: location, address: location } }),
  };
}

const organisationOf = ({ name, siteUrl }: Company) =>
  ({ '@type': 'Organization', name, url: `${siteUrl}/` }) as const;

function courseData(course: ReturnType<typeof coursesIn>[number], { company, url }: Listing): CourseData {
  const { anchor, title, text, topics, batches } = course;
  // A fee in the owner's own words is no price that a program could rely on.
  const price = [course.fee, course.price].find((amount) => typeof amount === 'number');
  return {
    '@type': 'Course',
    name: title,
    description: text,
    url: `${url}#${anchor}`,
    provider: organisationOf(company),
    ...(topics.length > 0 && { teaches: topics }),
    ...(price !== undefined && { offers: { '@type': 'Offer', price, priceCurrency: 'INR' } }),
    ...(batches.length > 0 && {
      hasCourseInstance: batches.map(({ firstDay }) => ({
        '@type': 'CourseInstance',
        name: title,
        startDate: firstDay,
        courseMode: termsOf(course).mode || undefined,
      })),
    }),
  };
}

/** A page's schema.org Event or Courses. An event that has ended is not described. */
export function eventsAndCourses(content: Content, listing: Listing, now = buildStart) {
  if (listing.path === '/haunted-hex') return comingCtf(content, now).map((ctf) => ctfData(ctf, listing));
  return listing.path === '/training'
    ? coursesIn(content, now).map((course) => courseData(course, listing))
    : [];
}
