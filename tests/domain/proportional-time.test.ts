import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBase64, encodeBase64 } from '#domain/base64.ts';
import { carriedReport } from '#domain/checks/carried.ts';
import { withoutSignIn } from '#domain/checks/sign-in.ts';
import { lacksHttpsPrefix, readSelector, readTarget } from '#domain/checks/target.ts';
import { readDomain } from '#domain/checks/whole-domain.ts';
import { toCsv } from '#domain/csv.ts';
import { gradeHead, gradeResponseHead } from '#domain/headers/grade.ts';
import { pageStartReader } from '#domain/headers/page-start.ts';
import { readAmount } from '#domain/incident/amount.ts';
import { readBankMessages } from '#domain/incident/bank-message.ts';
import { holdsCardNumber } from '#domain/incident/digits.ts';
import { withoutSigns } from '#domain/incident/portal-text.ts';
import { holdsSeveralIds, readTransactionId } from '#domain/incident/transaction-id.ts';
import { leadMailto } from '#domain/leads/lead-text.ts';
import { parseLead } from '#domain/leads/schema.ts';
import { readSource } from '#domain/leads/source.ts';
import { toVisibleLine } from '#domain/leads/visible-line.ts';
import { estimateFrom } from '#domain/password-guessing.ts';
import { checklistReading, explainEstimate } from '#domain/password-wording.ts';
import { decode, methods } from '#domain/practice/decoder.ts';
import { judgeFlag } from '#domain/practice/flag.ts';
import { filterLines } from '#domain/practice/log-filter.ts';
import { isNearFlag } from '#domain/practice/near-flag.ts';
import { maxQueryLength } from '#domain/search/index-format.ts';
import { queryReader } from '#domain/search/read-query.ts';
import { faultInDkimTags } from '#domain/spoofing/dkim-tags.ts';
import { bareMailboxesIn, readDmarcRecord, reportHostsIn } from '#domain/spoofing/dmarc-record.ts';
import { isMistypedDmarc, rewriteDmarc } from '#domain/spoofing/dmarc-repair.ts';
import { readMtaStsPolicy } from '#domain/spoofing/mta-sts-policy.ts';
import { readSpfRecord } from '#domain/spoofing/spf-record.ts';
import { isMistypedSpf, repairSpf } from '#domain/spoofing/spf-repair.ts';
import { parseHead } from '#lambda/check-site/network/http-message.ts';
import { overrun } from '../support/growth.ts';

const all =
  (...reads) =>
  (text) =>
    reads.map((read) => read(text));

const head = [
  'HTTP/1.1 200 OK',
  "Content-Security-Policy: default-src 'self' https://*.a.test; img-src *",
  'Strict-Transport-Security: max-age=1; includeSubDomains',
  'Set-Cookie: session=a; Path=/; Expires=Fri, 01 Jan 2100 00:00:00 GMT',
  'Referrer-Policy: origin',
];
const lead = { name: 'Asha', email: 'a@firm.test', subject: 'Hi', message: 'Hello', urgency: 'critical' };
const readQuery = queryReader(
  new Map(Object.entries({ network: 2, zero: 1, trust: 1 })),
  [['vapt', 'pen test']],
  [],
);

/**
 * Each reader of text that a visitor, or a site that they name, controls; and samples that reach its branches. `limit`
 * is the longest text that it takes, where that is less than the usual size.
 */
// biome-ignore format: a table
const readers = {
  'pasted headers': { read: gradeResponseHead, runs: 3, samples: [
    head.join('\r\n'),
    head.map((line) => `< ${line}`).join('\n'),
    head.slice(1).map((line) => `| ${line.replace(': ', ' | ')} |`).join('\n'),
    'Request URL: https://a.test\nStatus Code: 200 OK\nResponse Headers\nserver\nnginx\nx-frame-options\nDENY',
    'PS C:\\> $r.Headers\nKey  Value\n---  -----\nServer  {a}\nSet-Cookie  {a=1,b=2}',
    'Key   : Strict-Transport-Security\nValue : {max-age=1,max-age=2}',
    `$ node a.js\nHeaders { server: 'a', "set-cookie": ["a=1"] }`,
    'curl https://a.test -H "Accept: */*"\ncurl: (6) no',
    'Content-Security-Policy-Report-Only: default-src a.test\nVary: a',
  ] },
  'a live head': { read: (text) => gradeHead(parseHead(text) ?? { headers: [] }), samples: [head.join('\r\n')] },
  'the start of a page': { read: (text) => pageStartReader().write(text), samples: ['<html><head><title>a</title><meta name="referrer" content="origin"></head><p>a</p>'] },
  'a typed target': { limit: 2048, read: all(readDomain, (text) => readTarget('headers', text)), samples: ['“https://me:pw@www.firm.test/a?b”', 'Asha <a@firm.test>'] },
  'a target as it is typed': { read: all(lacksHttpsPrefix, withoutSignIn, readSelector), samples: ['“https://me:pw@www.firm.test/a?b”', 's=one._domainkey.firm.test;'] },
  'a carried report': { read: (text) => carriedReport('a', text), samples: ["https://a.test/?b=c 'nonce-abc' report-uri /r; rua=mailto:a@b.test"] },
  Base64: { read: all(decodeBase64, encodeBase64), runs: 3, samples: [
    'aGVsbG8%3D', 'eyJhIjoxfQ.eyJiIjoyfQ.c2ln', '-----BEGIN KEY-----\nProc-Type: 4\naGk=\n-----END KEY-----',
    'Authorization: Basic aGk=', 'url("data:text/plain;base64,aGk=")', '=?UTF-8?B?aGk=?= =?UTF-8?B?aGk=?=',
  ] },
  'a password': { read: (text) => [checklistReading(text, true), explainEstimate(text, estimateFrom(1, []))], samples: ['maple tiger window', 'Asha@1998'] },
  'bank messages': { read: readBankMessages, runs: 2, samples: ['Rs.4,500.00 debited from A/c XX1234 on 05-Dec-26 at 10:15 PM to VPA a@upi. UPI Ref No 412345678901. Avl Bal INR 900'] },
  'an amount': { read: readAmount, samples: ['Rs. 1 lakh 25,000.50 /-'] },
  'a transaction id': { read: all(readTransactionId, holdsSeveralIds, holdsCardNumber), samples: ['UPI Ref No. 4123 4567 8901.', 'UTR: SBIN123'] },
  'an account of what happened': { read: withoutSigns, samples: ['He sent https://a.test/?b=1 & took ₹500, from a@b.test!'] },
  'a search': { limit: maxQueryLength, read: readQuery, samples: ['zerotrust pen test for netwrok'] },
  'a lead': { read: (text) => Object.keys(lead).map((field) => parseLead('contact', { ...lead, [field]: text })), samples: ['Asha <mailto:a.b@firm.test>'] },
  'a lead’s phone': { limit: 200, read: (phone) => parseLead('contact', { ...lead, email: '', phone }), samples: ['+91 12-345'] },
  'a lead on its way': { read: all(toVisibleLine, (text) => toCsv([[text]]), (message) => leadMailto('a@b.test', { form: 'contact', values: { message: message.toWellFormed() } }), (text) => readSource({ landingPage: text, referrer: text, utm: { [text]: text } })), samples: ['/a?b="c"\u200d'] },
  'a practice answer': { read: (text) => [judgeFlag(text, ''), isNearFlag(text, ''), filterLines('a\nb', text)], samples: ['flag{ a-b }'] },
  'the practice decoder': { limit: 5000, read: (text) => methods.map((method) => decode(method, text, '3')), samples: ['0x61 62', 'aGk=%20'] },
  'mail records': { read: all(readSpfRecord, isMistypedSpf, (text) => repairSpf([text]), readDmarcRecord, isMistypedDmarc, rewriteDmarc, reportHostsIn, bareMailboxesIn, faultInDkimTags, readMtaStsPolicy), runs: 3, samples: [
    'v=spf1 include:%{d}.a.test ip4:192.0.2.1/24 ~all', 'v=DMARC1; p=none; rua=mailto:a@firm.test', 'v=DKIM1; h=sha256; p=AAAA', 'version: STSv1\nmode: enforce\nmx: a.test\nmax_age: 1',
  ] },
};

const blanks = [' ', '\n', '\r\n', '\t', `${' '.repeat(80)}\n`, ' \n', '\u00a0'];
const marks = [...'a1A.,;:-=/\\"\'<>{}[]|*@%_é\u200d', 'a ', '1 ', '1,', 'a.', ', ', '; ', '<a>'];

/** A sample with a long run in it, or after its start: of blanks, of one mark, or of a piece of the sample itself. */
const stretchedFrom = (sample) =>
  fc
    .record({
      at: fc.nat(sample.length),
      unit: fc.oneof(
        { weight: 3, arbitrary: fc.constantFrom(...blanks) },
        { weight: 2, arbitrary: fc.constantFrom(...marks) },
        { weight: 2, arbitrary: fc.integer({ min: 1, max: 30 }) },
      ),
      isNumbered: fc.boolean(),
      ending: fc.constantFrom('rest', 'rest', '!', ''),
    })
    .map(({ at, unit, ending, isNumbered }) => ({
      isNumbered,
      start: sample.slice(0, at),
      unit: typeof unit === 'string' ? unit : sample.slice(Math.max(0, at - unit), at || unit),
      end: ending === 'rest' ? sample.slice(at) : ending,
    }));

/** Numbering makes each repeat differ, as a thousand cookies or policies would. */
const textOf =
  ({ start, unit, end, isNumbered }) =>
  (length) => {
    const room = Math.max(unit.length, length - start.length - end.length);
    const repeat = (_, index) => (isNumbered ? unit.replace(/(?<=[a-z])\b/i, index) : unit);
    return (
      start +
      Array.from({ length: room / unit.length }, repeat)
        .join('')
        .slice(0, room) +
      end
    );
  };

const usualSize = 24_000;
const effort = Number(process.env.FC_EFFORT ?? 1);

test.for(Object.entries(readers))(
  'time grows in proportion for %s',
  { timeout: 120_000 * effort },
  ([, reader]) => {
    const { read, samples, limit = usualSize, runs = 1 } = reader;
    const examples = samples.flatMap((sample) => blanks.map((unit) => [{ start: '', unit, end: sample }]));
    const stretched = fc.noBias(fc.constantFrom(...samples).chain(stretchedFrom));
    fc.assert(
      fc.property(stretched, (shape) => {
        expect(overrun(read, textOf(shape), limit)).toBeUndefined();
      }),
      { examples, numRuns: examples.length + 100 * runs * effort, endOnFailure: true },
    );
  },
);

test('the measure tells a quadratic reader from a linear one that is as slow', () => {
  const spaces = (length) => `${' '.repeat(length)}a`;
  expect(overrun((text) => / +$/.test(text), spaces, 24_000)).toMatch(/ms/);
  expect(overrun((text) => [...text.repeat(100)].join(), spaces, 24_000)).toBeUndefined();
});

test.each([
  ['20 blank lines of 80 spaces before a head', `${' '.repeat(80)}\n`.repeat(20) + head.join('\n')],
  ['a table row with 40,000 spaces', `| Server${' '.repeat(40_000)}a | b |\n| X-Frame-Options | DENY |`],
])('%s is graded', (_, text) => expect(gradeResponseHead(text).grade).toMatch(/^[A-F]/));

// Shapes that were once slow, and that a hundred random tries could miss.
test.each([
  ['pasted headers', '| Server', ' ', 'a | b |\n| X-Frame-Options | DENY |'],
  ['a carried report', '', 'https://a', ''],
  ['an amount', '25', ',', '000'],
  ['a transaction id', '', '1', '!'],
  ['mail records', 'v', ' ', '!'],
])('a shape that was slow, in %s: %j, then a run of %j', (name, start, unit, end) => {
  expect(overrun(readers[name].read, textOf({ start, unit, end }), usualSize)).toBeUndefined();
});
