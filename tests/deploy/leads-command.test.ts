import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { dayMs } from '#domain/dates.ts';
import { asCounts } from '#scripts/leads/views.ts';
import { contact } from '../support/leads.ts';
import { runLeads } from '../support/leads-command.ts';
import { startSite } from '../support/site-process.ts';

const site = await startSite();
afterAll(site.stop);
const leads = (...args) => runLeads({ DATA_DIR: site.dataDir }, '--local', ...args);
const copyOf = (reference) => join(site.dataDir, '.leads', `${reference}.json`);

async function send(changes) {
  const body = JSON.stringify({ ...contact, ...changes });
  const response = await fetch(`${site.url}/api/send-contact-email`, { method: 'POST', body });
  expect(response.status, site.output()).toBe(200);
  return (await response.json()).reference;
}

test('while the server runs, a lead is listed, printed however its reference is typed, and erased', async () => {
  const message = 'पैसे कट गए 🔒\n\u001B]0;title\u0007Second line';
  const reference = await send({
    message,
    attachments: [{ title: 'Notes', text: 'UTR 1' }],
    source: { referrer: 'example.org' },
  });
  expect((await leads()).stdout).toMatch(
    new RegExp(`${reference} .* Asha Rawat \\(asha@example.com\\)  Contact: Test of our shop`),
  );

  const { stdout } = await leads(`Contact: Shop (old) (${reference.toLowerCase().replaceAll('0', 'o')})`);
  for (const part of ['पैसे कट गए 🔒', 'Second line', 'UTR 1', 'example.org', contact.phone])
    expect(stdout).toContain(part);
  expect(stdout).not.toContain('\u001B');

  expect((await leads('--erase', ...reference.split('-'))).stdout).toContain(
    `Erased the copy of ${reference}`,
  );
  expect(await leads(reference)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`No lead ${reference} is kept`),
  });
});

test('in the export a visitor’s text stays text, and no earlier export is overwritten', async () => {
  const typed = {
    name: '=1+1',
    company: '@SUM(A1)',
    phone: '09876543210',
    subject: '－2',
    message: '\t=cmd|"x",\n"ठीक"',
  };
  const reference = await send(typed);
  const file = join(site.dataDir, 'out.csv');
  await leads('--csv', file);
  const text = readFileSync(file, 'utf8');
  expect(text[0]).toBe('\uFEFF');
  expect(Papa.parse(text, { header: true }).data.find((row) => row.Reference === reference)).toMatchObject({
    Name: `'${typed.name}`,
    Company: `'${typed.company}`,
    Phone: `'${typed.phone}`,
    Subject: `'${typed.subject}`,
    Message: `'${typed.message}`,
    Email: contact.email,
    Source: 'direct',
  });
  expect(await leads('--csv', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
});

test('a copy goes after 30 days, and a damaged one hides no other', async () => {
  const [old, young] = [await send({ message: 'Old' }), await send({ message: 'Young' })];
  for (const [reference, days] of [
    [old, 30.1],
    [young, 29.9],
  ])
    utimesSync(copyOf(reference), 0, new Date(Date.now() - days * dayMs));
  writeFileSync(copyOf('EB-0000-0000'), '{"ver');
  const { stdout, stderr } = await leads();
  expect([stdout.includes(young), stdout.includes(old), existsSync(copyOf(old))]).toEqual([
    true,
    false,
    false,
  ]);
  expect(stderr).toContain('EB-0000-0000 is damaged');
});

test('leads are counted by month in IST, and by source', () => {
  const at = (receivedAt, source, mayBeSpam) => ({ receivedAt, source, mayBeSpam });
  expect(
    asCounts([
      at('2026-12-31T18:29:00Z'),
      at('2026-12-31T18:30:00Z', { referrer: 'example.org' }),
      at('2027-01-02T00:00:00Z', { referrer: 'example.org', utm: { utm_source: 'Poster' } }),
      at('2027-01-03T00:00:00Z', { utm: { utm_source: 'poster' } }),
      at('2027-01-04T00:00:00Z', undefined, true),
    ]).split(/\n */),
  ).toEqual(['2026-12: 1', '1  direct', '2027-01: 4', '2  poster', '1  example.org', '1  (suspected spam)']);
});

test.each([
  [['--erase'], 'Give the reference'],
  [['--erase', '../address'], 'No lead ../address is kept'],
  [['--count', '--csv'], 'one thing at a time'],
])('%j is refused', async (args, cause) => {
  expect(await leads(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
