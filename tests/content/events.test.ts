import { expect, test } from 'vitest';
import { calendarFiles, eventsAndCourses } from '#scripts/seo/events.ts';
import { listingOf } from '#scripts/seo/listing.ts';
import { shown } from '../support/shown-content.ts';
import { asModule, page, siteWith } from './support/project.ts';

const hauntedHex = shown('haunted-hex');
const overview = shown('services-overview');

const card = { icon: 'users', title: 'Web, mobile; more', text: 'Labs.', topics: ['XSS'] };
const tracks = [
  { ...card, id: 'web', fee: 9000, mode: 'Online', startDates: ['2028-02-29', '2027-01-15'] },
  { ...card, title: 'Teams', fee: 'From ₹50,000' },
];
const dates = { firstDay: '2027-12-30', lastDay: '2027-12-31' };
const endOfCtf = Date.parse('2027-12-31T18:30:00Z');

const ownersSite = (location = 'Remote (Online)') =>
  siteWith(
    {
      'content/haunted-hex.ts': asModule({ ...hauntedHex, dates, location }),
      'content/services-overview.ts': asModule({ ...overview, training: { ...overview.training, tracks } }),
    },
    'live',
    ['haunted-hex', 'services-overview'],
  );
const dataOf = (site, path, now) => eventsAndCourses(site.content, listingOf(site, page(path)), now);
const linesOf = (file) => file.replace(/\r\n[ \t]/g, '').split('\r\n');

test('an event has a calendar file and structured data until its last day ends in India', async () => {
  const site = await ownersSite();
  const batch = '/training-web-2028-02-29.ics';
  expect(Object.keys(calendarFiles(site.content, endOfCtf - 1))).toEqual(['/haunted-hex.ics', batch]);
  expect(Object.keys(calendarFiles(site.content, endOfCtf))).toEqual([batch]);
  expect(dataOf(site, '/haunted-hex', endOfCtf - 1)).toMatchObject([
    {
      '@type': 'Event',
      startDate: '2027-12-30',
      endDate: '2027-12-31',
      location: { '@type': 'VirtualLocation' },
    },
  ]);
  expect(dataOf(site, '/haunted-hex', endOfCtf)).toEqual([]);
  expect(dataOf(site, '/about', 0)).toEqual([]);
});

test('a calendar file holds whole days, and ends on the day after the last', async () => {
  const files = calendarFiles((await ownersSite()).content, 0);
  expect(linesOf(files['/haunted-hex.ics'])).toEqual(
    expect.arrayContaining([
      'UID:haunted-hex-2027@www.acme-security.in',
      'DTSTART;VALUE=DATE:20271230',
      'DTEND;VALUE=DATE:20280101',
    ]),
  );
  expect(linesOf(files['/training-web-2028-02-29.ics'])).toEqual(
    expect.arrayContaining([
      'SUMMARY:Acme Security training starts: Web\\, mobile\\; more',
      'DTEND;VALUE=DATE:20280301',
      'URL:https://www.acme-security.in/training#training-web',
    ]),
  );
});

test('a course is described with its coming batches, and a price only if the fee is a number', async () => {
  const [web, teams] = dataOf(await ownersSite(), '/training', endOfCtf);
  expect(web).toMatchObject({
    '@type': 'Course',
    offers: { price: 9000, priceCurrency: 'INR' },
    hasCourseInstance: [{ startDate: '2028-02-29', courseMode: 'Online' }],
  });
  expect([teams.name, teams.offers, teams.hasCourseInstance]).toEqual(['Teams', undefined, undefined]);
});

test('an event with a venue is not called online', async () => {
  const [event] = dataOf(await ownersSite('Doon University, and online'), '/haunted-hex', 0);
  expect([event.location['@type'], event.eventAttendanceMode]).toEqual(['Place', undefined]);
});
