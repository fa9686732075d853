import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { addReport } from '#domain/dmarc-reports/add-report.ts';
import { emptyCollection } from '#domain/dmarc-reports/collection.ts';
import { byDay } from '#domain/dmarc-reports/days.ts';
import { exampleCollection } from '#domain/dmarc-reports/example.ts';
import { nextRecord } from '#domain/dmarc-reports/next-record.ts';
import { readXml } from '#domain/dmarc-reports/read-xml.ts';
import { summaryCsv, summaryText } from '#domain/dmarc-reports/summary.ts';
import { verdictOf } from '#domain/dmarc-reports/verdict.ts';
import { adviceFor, reasonsOf } from '#domain/dmarc-reports/wording.ts';
import { daily, firstDay, newsletter, office, reportXml, stranger } from '../support/dmarc-reports.ts';

function domainOf(texts) {
  const collection = emptyCollection();
  for (const report of texts.flatMap(readXml)) addReport(collection, report);
  return collection.domains.get('firm.test');
}
const sendersOf = (rows) => [...domainOf([reportXml({ rows })]).senders.values()];
const markAll = (domain, isOurs) =>
  Object.fromEntries([...domain.senders.keys()].map((key) => [key, isOurs]));

const ownKey = ['firm.test', 'pass', 'mail'];
test.each([
  [office(1), 'passing', 'Google Workspace'],
  [{ spf: 'pass', envelope: ['bounce.firm.test', 'pass'] }, 'passing', 'Servers of firm.test'],
  [{ dkim: 'pass', signed: [ownKey], envelope: ['mail7.mcsv.net', 'pass'] }, 'passing', 'Mailchimp'],
  [
    { dkim: 'pass', signed: [ownKey, ['crm.example', 'pass']], envelope: ['out.crm.example', 'pass'] },
    'passing',
    'crm.example',
  ],
  [{ dkim: 'pass', signed: [ownKey], envelope: ['firm.test', 'softfail'] }, 'forwarded', 'Forwarded mail'],
  [{ dkim: 'pass', signed: [ownKey], envelope: ['gmail.com', 'pass'] }, 'forwarded', 'Forwarded mail'],
  [
    { envelope: ['lists.example', 'pass'], reason: { type: 'local_policy', comment: 'arc=pass' } },
    'forwarded',
    'Forwarded mail',
  ],
  [newsletter(1), 'other-name', 'SendGrid'],
  [
    { signed: [['firm.onmicrosoft.com', 'pass']], reason: { type: 'local_policy', comment: 'arc=pass' } },
    'other-name',
    'Microsoft 365',
  ],
  [{ signed: [['firm-test.20230601.gappssmtp.com', 'pass']] }, 'other-name', 'Google Workspace'],
  [{ envelope: ['srv1.host.co.in', 'pass'] }, 'other-name', 'host.co.in'],
  [{ envelope: ['bounce.firm.test', 'pass'] }, 'other-name', 'bounce.firm.test'],
  [
    { signed: [['sendgrid.net', 'fail']], envelope: ['sendgrid.net', 'fail'] },
    'unknown',
    'Claims to be sendgrid.net',
  ],
  [{ envelope: ['notsendgrid.net', 'pass'] }, 'other-name', 'notsendgrid.net'],
  [stranger(1), 'unknown', 'Servers at 203.0.113.x'],
  [stranger(1, '2001:DB8:5::1'), 'unknown', 'Servers at 2001:db8:5:…'],
])('%j is %s: %s', (row, standing, name) => {
  expect(sendersOf([row])).toMatchObject([{ standing, name }]);
});

test('a provider gets its own remedy, and nobody is called an attacker', () => {
  const [known, unknown] = sendersOf([newsletter(1), stranger(1)]).map((sender) =>
    adviceFor(sender, 'firm.test'),
  );
  expect(known).toContain('Sender Authentication');
  expect(unknown).toMatch(/may be your own/);
});

describe('the verdict', () => {
  const quarantine = { policy: { p: 'quarantine' } };
  const bySpf = { count: 10, spf: 'pass', envelope: ['firm.test', 'pass'] };
  const listed = (count) => ({ count, reason: { type: 'mailing_list' } });
  const everyThirdDay = daily(30).filter((_, place) => place % 6 < 2);
  test.each([
    ['three weeks of passing mail', daily(21), 'ready', { next: 'quarantine' }],
    ['a day less', daily(20), 'too-little', { lacking: ['span'] }],
    ['every third day', everyThirdDay, 'too-little', { lacking: ['days'] }],
    ['a message a day', daily(30, () => ({ rows: [office(1)] })), 'too-little', { lacking: ['passed'] }],
    [
      'one receiver under two names',
      daily(30).map((xml) => xml.replace('@two.test', '@mail.one.test')),
      'too-little',
      { lacking: ['receivers'] },
    ],
    [
      'two reports that claim a month each',
      daily(1, () => ({ rows: [office(500)] })).map((xml) =>
        xml.replace(/<begin>\d+/, `<begin>${firstDay - 2_600_000}`),
      ),
      'too-little',
      {},
    ],
    ['a good month last year, and a day now', [...daily(30), reportXml({ day: 400 })], 'too-little', {}],
    [
      'a month at none, and a week at quarantine',
      daily(37, (day) => (day >= 30 ? quarantine : {})),
      'too-little',
      { next: 'reject' },
    ],
    ['a month at quarantine', daily(30, () => quarantine), 'ready', { next: 'reject' }],
    [
      'the same by SPF alone',
      daily(30, () => ({ ...quarantine, rows: [bySpf] })),
      'not-yet',
      { unsigned: [{ name: 'Servers of firm.test' }] },
    ],
    [
      'a month at pct=25',
      daily(30, () => ({ policy: { p: 'quarantine', pct: 25 } })),
      'ready',
      { next: 'quarantine' },
    ],
    [
      'a month at pct=25, and four days in full',
      daily(34, (day) => ({ policy: { p: 'quarantine', pct: day < 30 ? 25 : 100 } })),
      'too-little',
      { next: 'reject' },
    ],
    [
      'a month at pct=25, of which the newest report says nothing',
      [...daily(30, () => ({ policy: { p: 'quarantine', pct: 25 } })), reportXml({ day: 30, ...quarantine })],
      'ready',
      { next: 'quarantine' },
    ],
    [
      'a little mail that fails when forwarded',
      daily(30, () => ({ rows: [office(9), listed(1)] })),
      'ready',
      {},
    ],
    ['much of it', daily(30, () => ({ rows: [office(8), listed(1)] })), 'not-yet', { losesTooMuch: true }],
    [
      'a month at reject',
      daily(30, () => ({ policy: { p: 'reject', pct: 100 } })),
      'ready',
      { next: undefined },
    ],
  ])('on %s', (_, reports, kind, more) => {
    expect(verdictOf(domainOf(reports), {})).toMatchObject({ kind, ...more });
  });

  test('follows the visitor’s word on a failing sender', () => {
    const domain = domainOf(
      daily(28, (day) => ({ rows: [office(10), ...(day === 3 ? [newsletter(1)] : [])] })),
    );
    const judged = (isOurs) => verdictOf(domain, markAll(domain, isOurs));
    expect([undefined, true, false].map((isOurs) => judged(isOurs).kind)).toEqual([
      'not-yet',
      'not-yet',
      'ready',
    ]);
    expect(reasonsOf(judged(true))).toEqual([expect.stringMatching(/^Mend SendGrid/)]);
  });

  test('a good month is evidence for 60 days, and no longer', () => {
    const [fresh, old] = [87, 88].map((day) =>
      verdictOf(domainOf(daily(28)), {}, (firstDay + day * 86_400) * 1000),
    );
    expect([fresh.kind, old.kind]).toEqual(['ready', 'too-little']);
    expect(reasonsOf(old)).toEqual([expect.stringContaining('reports from the last 60 days')]);
  });

  test('forgeries are no evidence, whoever disowns them', () => {
    const domain = domainOf(daily(30, () => ({ rows: [stranger(500)] })));
    expect(verdictOf(domain, markAll(domain, false)).kind).toBe('too-little');
  });

  test.each([
    [newsletter(5), { ...newsletter(5), dkim: 'pass', signed: [ownKey] }],
    [stranger(5), { ...bySpf, address: '203.0.113.9' }],
  ])('a sender of ours is mended once it has passed for a week', (before, after) => {
    const mendedOn = (fixDay) =>
      domainOf(daily(28, (day) => ({ rows: [office(10), day < fixDay ? before : after] })));
    expect([21, 22].map(mendedOn).map((domain) => verdictOf(domain, markAll(domain, true)).kind)).toEqual([
      'ready',
      'not-yet',
    ]);
  });

  const signedNewsletter = { ...newsletter(5), dkim: 'pass', signed: [ownKey] };
  const atStranger = { ...bySpf, address: '203.0.113.9' };
  test.each([
    ['another account at its provider passes all along', newsletter(5), () => signedNewsletter],
    ['another program on its server passes all along', stranger(5), () => atStranger],
    [
      'its address passed once, beside a server that goes on',
      stranger(5),
      (day) => (day === 4 ? atStranger : bySpf),
    ],
  ])('a sender of ours is not mended because %s', (_, failing, passingOn) => {
    const domain = domainOf(
      daily(28, (day) => ({ rows: [passingOn(day), ...(day === 3 ? [failing] : [])] })),
    );
    expect(verdictOf(domain, markAll(domain, true))).toMatchObject({
      kind: 'not-yet',
      toMend: [{ messages: 10 }],
    });
  });

  test('says, also when copied, that files went uncounted', () => {
    const domain = domainOf(daily(28));
    const summary = { domain, verdict: verdictOf(domain, {}), marks: {}, unreadFiles: 3 };
    expect(summaryText(summary, Date.now(), 10)).toContain('3 files could not be counted');
  });
});

test('senders, addresses, days and the CSV all add up to the totals, past every cap', () => {
  const row = fc
    .tuple(fc.constantFrom(office, newsletter, stranger), fc.nat(50), fc.ipV4())
    .map(([kind, count, address]) => ({ ...kind(count), address }));
  const reports = fc.uniqueArray(fc.record({ day: fc.nat(60), rows: fc.array(row) }), {
    selector: ({ day }) => day,
    minLength: 1,
  });
  const botnet = Array.from({ length: 5300 }, (_, number) =>
    stranger(1, `10.${number >> 8}.${number & 255}.1`),
  );
  const sum = (counts) => counts.reduce((total, count) => total + Number(count), 0);
  fc.assert(
    fc.property(reports, (given) => {
      const domain = domainOf(given.map(reportXml));
      const csv = Papa.parse(summaryCsv({ domain, verdict: verdictOf(domain, {}), marks: {} }), {
        header: true,
        skipEmptyLines: true,
      }).data;
      expect([
        domain.messages,
        sum([...domain.senders.values()].map(({ messages }) => messages)),
        sum(byDay(domain.reports.values()).map(({ count }) => count?.messages ?? 0)),
        sum(csv.map(({ Messages }) => Messages)),
      ]).toEqual(Array(4).fill(sum(given.flatMap(({ rows }) => rows.map(({ count }) => count)))));
      expect(domain.senders.size).toBeLessThan(5010);
    }),
    { examples: [[[{ day: 0, rows: botnet }]]] },
  );
});

test('a day without a report is a gap, and one without mail is not', () => {
  const domain = domainOf([reportXml(), reportXml({ day: 1, rows: [] }), reportXml({ day: 5 })]);
  expect(byDay(domain.reports.values()).map(({ days, count }) => [days, count?.messages])).toEqual([
    [1, 10],
    [1, 0],
    [3, undefined],
    [1, 10],
  ]);
});

test('a report’s text stays text in the CSV, and one line in the summary', () => {
  const domain = domainOf([
    reportXml({ rows: [{ address: '=1+1', envelope: ['+cmd|x\nReady\u202E', 'pass'] }] }),
  ]);
  const summary = { domain, verdict: verdictOf(domain, {}), marks: {} };
  expect(Papa.parse(summaryCsv(summary)).data[1].filter((cell) => cell.startsWith("'"))).toHaveLength(2);
  expect(summaryText(summary, Date.now(), 10)).not.toMatch(/^ready|\u202E/im);
});

test('the example has a sender of each kind, a gap, and its label in what is copied', () => {
  const [domain] = exampleCollection(Date.now()).domains.values();
  const summary = { domain, verdict: verdictOf(domain, {}), marks: {}, isExample: true };
  expect(new Set([...domain.senders.values()].map(({ standing }) => standing)).size).toBe(4);
  expect(byDay(domain.reports.values()).filter(({ count }) => !count)).toHaveLength(1);
  expect([summary.verdict.kind, verdictOf(domain, markAll(domain, false)).kind]).toEqual([
    'not-yet',
    'ready',
  ]);
  for (const text of [summaryText(summary, Date.now(), 10), summaryCsv(summary)])
    expect(text).toContain('invented');
});

describe('the next record', () => {
  const next = (value, name = '_dmarc.firm.test') =>
    nextRecord(
      { findings: [{ id: 'dmarc', detail: 'No DMARC record.', published: value && { name, value } }] },
      'firm.test',
      { p: 'none', isOnTrial: false },
      'quarantine',
    );

  test('keeps the owner’s addresses and other tags', () => {
    const rua = 'mailto:a@firm.test,mailto:b+x@vendor.test!10m';
    expect(next(`v=DMARC1; p=none; pct=50; sp=none; adkim=s; rua=${rua}; fo=1`).record.value).toBe(
      `v=DMARC1; p=quarantine; sp=none; adkim=s; fo=1; rua=${rua}`,
    );
  });

  test.each([
    [[undefined], 'No DMARC record.'],
    [['v=DMARC1; p=reject'], 'has changed since'],
    [['v=DMARC1; p=nome'], 'has a mistake'],
    [['v=DMARC1; p=none', '_dmarc.test'], 'no record of its own'],
  ])('is not offered for %j', (published, reason) => {
    expect(next(...published)).toEqual({ advice: expect.stringContaining(reason) });
  });
});
