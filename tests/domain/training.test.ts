import * as v from 'valibot';
import { expect, test } from 'vitest';
import { schema } from '#content/schemas/services-overview.ts';
import { coursesOf, linksOf, termsOf } from '#domain/training.ts';
import { hasOwnContent } from '../support/shipped-content.ts';
import { shown } from '../support/shown-content.ts';

const overview = shown('services-overview');

const noTerms = { fee: '', duration: '', mode: '' };

test('terms that are missing or blank are not given', () => {
  expect(termsOf({})).toEqual(noTerms);
  expect(termsOf({ fee: '', duration: ' ', mode: 'Online' })).toEqual({ ...noTerms, mode: 'Online' });
});

test.each([
  [{ fee: 125000 }, '₹1,25,000'],
  [{ fee: 99.5 }, '₹99.50'],
  [{ fee: 0 }, '₹0'],
  [{ fee: '', price: '₹9,000 plus GST' }, '₹9,000 plus GST'],
])('%j reads %s', (offer, fee) => expect(termsOf(offer).fee).toBe(fee));

test('a course’s batches come in order, each once', () => {
  const [{ batches }] = coursesOf([{ title: 'A', startDates: ['2027-03-01', '2027-01-15', '2027-03-01'] }]);
  expect(batches.map(({ firstDay }) => firstDay)).toEqual(['2027-01-15', '2027-03-01']);
});

test('every course has an anchor of its own, with no id or with a copied one', () => {
  const courses = coursesOf([{ id: '2' }, {}, { id: '2' }].map((card) => ({ title: 'A', ...card })));
  expect(courses.map(({ anchor }) => anchor)).toEqual(['training-2', 'training_2', 'training_3']);
});

test.each([
  [undefined, ['Enquire'], 'Training: Web & API'],
  ['https://learn.example.com/contact?subject=No', ['Enquire', 'Own'], 'Training: Web & API'],
  ['/contact', ['Own'], 'Training: Web & API'],
  ['/contact?subject=Bootcamp#form', ['Own'], 'Bootcamp: Web & API'],
  ['/contact?subject=Web+%26+API+course', ['Own'], 'Web & API course'],
])('a course with the link %s has one enquiry, which names it', (href, labels, subject) => {
  const links = linksOf({ title: 'Web & API', link: href && { label: 'Own', href } }, 'Enquire');
  expect(links.map(({ label }) => label)).toEqual(labels);
  const { pathname, searchParams } = new URL(links[0].href, 'https://site.invalid');
  expect([pathname, Object.fromEntries(searchParams)]).toEqual(['/contact', { subject, service: subject }]);
});

test.each([
  [{}, []],
  [{ price: 9000, duration: '6 weeks', mode: 'Online', startDates: ['2027-01-15'] }, []],
  [{ fee: 9000, price: 8000 }, ['This is another name for fee. Give only one of the two.']],
  [{ startDates: ['2027-02-30'] }, ['There is no such day.']],
])('a training card with %j has the faults %j', (fields, messages) => {
  const tracks = [{ icon: 'users', title: 'A', text: 'B', topics: [], ...fields }];
  const { issues = [] } = v.safeParse(schema, { ...overview, training: { ...overview.training, tracks } });
  expect(issues.map(({ message }) => message)).toEqual(messages);
});

test('the shipped cards invent no terms', { skip: hasOwnContent }, () => {
  for (const course of coursesOf(overview.training.tracks))
    expect([termsOf(course), course.batches]).toEqual([noTerms, []]);
});
