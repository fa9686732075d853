import { constants, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Zip, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { emptyCollection } from '#domain/dmarc-reports/collection.ts';
import { limits } from '#domain/dmarc-reports/limits.ts';
import { readFiles } from '#domain/dmarc-reports/read-files.ts';
import { mailWith, office, reportXml, stranger } from '../support/dmarc-reports.ts';

const bytes = (content) => new Uint8Array(Buffer.from(content));
const zip = (files, options) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])),
    options,
  );
const xml = reportXml({ rows: [office(7), stranger(2)] });
const nextDay = reportXml({ day: 1 });

async function read(files, collection = emptyCollection()) {
  const chosen = Object.entries(files).map(([name, content]) =>
    content.arrayBuffer ? { name, ...content } : new File([content], name),
  );
  await readFiles(collection, chosen, () => {});
  return {
    totals: [...collection.domains.values()].map(({ name, messages, passed }) => [name, messages, passed]),
    problems: collection.problems.map(({ path, cause }) => `${path.join('/')}: ${cause}`),
    collection,
  };
}

describe('a report gives its totals', () => {
  const packed = mailWith([
    ['application/octet-stream', 'a', gzipSync(xml)],
    ['image/png', 'logo.png', 'PNG'],
  ]);
  test.each([
    ['as it is', xml],
    ['gzipped, with a line end after it', Buffer.concat([gzipSync(xml), Buffer.from('\r\n')])],
    ['gzipped twice, with padding', Buffer.concat([gzipSync(gzipSync(xml)), Buffer.alloc(40)])],
    [
      'zipped on a Mac',
      zip({ 'r/': '', 'r/a.zip': zip({ a: xml }), '__MACOSX/r/._a.zip': 'x', 'r/.DS_Store': 'x' }),
    ],
    ['in a mail', packed],
    ['in a forwarded mail', mailWith([['message/rfc822', 'forwarded.eml', packed]], 'outer')],
    ['in a mail saved by Notepad', `\uFEFF${packed}`],
    ['as the body of a mail', `Subject: Report\nContent-Type: text/plain\n\n${xml}`],
    ['quoted in a mail', `Subject: Fwd\n\nWhat is this?\n\n${xml}`],
    ['in Thunderbird’s mailbox', `From \r\n${packed}`],
    ['gzipped in two members', Buffer.concat([gzipSync(xml.slice(0, 99)), gzipSync(xml.slice(99))])],
    ['in a mailbox’s export, twice', `From 1@xxx Mon Nov 02 10:00:00 +0000 2026\n${packed}\n`.repeat(2)],
    [
      'with an early date, and one in milliseconds',
      xml.replace('<begin>1', '<begin>').replace('</end>', '000$&'),
    ],
    ['in UTF-16', Buffer.from(`\uFEFF${xml}`, 'utf16le')],
    ['with a byte that is no UTF-8', Buffer.from(xml.replace('<org_name>', '<org_name>\xE9'), 'latin1')],
    [
      'copied from a browser',
      `This XML file does not appear to have any style information.\n${xml.replace(/^.*/, '')}`,
    ],
    ['in a wrapper that never closes', xml.replace('<feedback>', '<xs:schema xmlns:xs="x"><feedback>')],
    [
      'with stray brackets',
      xml.replace('dmarc@one.test', '<dmarc@one.test>').replace('<header_from>firm', '<header_from>a<b'),
    ],
    [
      'in capitals, spaces and CDATA',
      xml
        .replaceAll('>pass<', '> Pass\r\n<')
        .replace('>7<', '><![CDATA[7]]><')
        .replace('>firm.test<', '>Firm.Test.<'),
    ],
    ['with a prefix on every element', xml.replace(/<(\/?)(\w)/g, '<$1d:$2')],
    [
      'with a blank row and other spellings',
      xml
        .replaceAll('identifiers', 'identities')
        .replace('</feedback>', '<record><row><source_ip/><count/></row></record>$&'),
    ],
    [
      'in the form of RFC 9990, whose extensions count for nothing',
      xml
        .replace('<feedback>', '<feedback xmlns="urn:ietf:params:xml:ns:dmarc-2.0"><version>1.0</version>')
        .replace(
          '<record>',
          '<extension><record><count>5</count></record></extension><record><x:more><count>99</count></x:more>',
        ),
    ],
  ])('%s', async (_, content) => {
    expect(await read({ 'any.bin': content })).toMatchObject({ totals: [['firm.test', 9, 7]], problems: [] });
  });
});

test('a report counts once, in whatever it comes and whenever; another day or domain counts apart', async () => {
  const { collection } = await read({ a: xml, b: gzipSync(xml) });
  const sameId = nextDay.replace('firm.test-1', 'firm.test-0');
  const { totals } = await read(
    { c: zip({ a: xml, b: sameId + reportXml({ domain: 'shop.test' }) }) },
    collection,
  );
  expect([totals, collection.repeats]).toEqual([
    [
      ['firm.test', 19, 17],
      ['shop.test', 10, 10],
    ],
    2,
  ]);
});

test('two files of one name in a zip both count', async () => {
  const chunks = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  for (const content of [xml, nextDay]) {
    const file = new ZipPassThrough('report.xml');
    archive.add(file);
    file.push(bytes(content), true);
  }
  archive.end();
  expect((await read({ a: Buffer.concat(chunks) })).totals).toEqual([['firm.test', 19, 17]]);
});

describe('a file that cannot be read is named with its cause, and the others count', () => {
  const edited = (content, at, value) => Object.assign(bytes(content), { [at]: value });
  test.each([
    ['', 'bad: empty'],
    ['%PDF-1.7', 'bad: not-a-report'],
    ['<html><body>Sign in</body></html>', 'bad: not-a-report'],
    ['<feedback>Nice shop!</feedback>', 'bad: not-a-report'],
    ['<a>'.repeat(50_000), 'bad: not-a-report'],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), 'bad: outlook-message'],
    [mailWith([]), 'bad: nothing-inside'],
    [mailWith([['message/feedback-report', '', 'Feedback-Type: auth-failure']]), 'bad: failure-report'],
    [
      mailWith([
        ['application/tlsrpt+gzip', 't.gz', gzipSync('{"policies":[{"policy":{"policy-type":"sts"}}]}')],
      ]),
      'bad/t.gz: tls-report',
    ],
    [xml.replace('>7<', '>-7<'), 'bad: damaged'],
    [xml.replace(/<begin>\d+/, '<begin>soon'), 'bad: damaged'],
    [`${xml.slice(0, xml.lastIndexOf('<count>'))}</feedback>`, 'bad: cut-short'],
    [zip({ a: xml }).subarray(0, 200), 'bad: damaged-archive'],
    [edited(zip({ a: xml }), 6, 1), 'bad: password'],
    [edited(zipSync({ r: { a: bytes(xml) } }, { level: 0 }), 32 + 6, 1), 'bad: password'],
    [gzipSync(xml, { finishFlush: constants.Z_FULL_FLUSH }), 'bad: damaged-archive'],
    [gzipSync(`${'a.xml'.padEnd(257, '\0')}${'ustar'.padEnd(255, '\0')}${xml}`), 'bad: other-archive'],
    [`Rar!\x1a\x07${xml}`, 'bad: other-archive'],
    [`some archive\0${xml}`, 'bad: not-a-report'],
    [xml.replace(/<\/record>\s*<record>/, ''), 'bad: damaged'],
    [xml.replace(/<\/?record>/g, ''), 'bad: damaged'],
    [
      Array(limits.nesting + 1)
        .fill(0)
        .reduce((inner) => gzipSync(inner), xml),
      'bad: too-deep',
    ],
    [{ size: 1, arrayBuffer: () => Promise.reject(new Error('A folder')) }, 'bad: not-opened'],
    [{ size: limits.fileBytes + 1, arrayBuffer: () => expect.unreachable() }, 'bad: too-large'],
  ])('case %#', async (bad, problem) => {
    expect(await read({ bad, good: nextDay })).toMatchObject({
      totals: [['firm.test', 10, 10]],
      problems: [problem],
    });
  });

  test('also inside one zip, and it is forgotten once a whole copy comes', async () => {
    const { totals, problems, collection } = await read({
      'r.zip': edited(zip({ a: xml, b: nextDay }), 31, 0xff),
    });
    expect([totals, problems]).toEqual([[['firm.test', 10, 10]], ['r.zip/a: damaged-archive']]);
    expect(await read({ 'r.zip': zip({ a: xml }) }, collection)).toMatchObject({
      totals: [['firm.test', 19, 17]],
      problems: [],
    });
  });
});

test('wherever a report is cut, none of it counts', async () => {
  const [plain, packed] = [Buffer.from(xml.trim()), gzipSync(xml.trim()).subarray(0, -10)];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(plain, packed), fc.nat(), async (whole, place) => {
      const { totals, problems } = await read({ cut: whole.subarray(0, place % whole.length) });
      expect([totals, problems.length]).toEqual([[], 1]);
    }),
    { numRuns: 400, examples: [[plain, plain.length - 1]] },
  );
});

test('a bomb is refused at the limit, and a zip that declares too much before any of it is unpacked', async () => {
  const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(10_000_000))));
  expect((await read({ bomb, good: nextDay })).problems).toEqual(['bomb: too-large']);

  const many = zip(
    Object.fromEntries(Array.from({ length: 20 }, (_, number) => [number, Buffer.alloc(130_000)])),
    { level: 0 },
  );
  const view = Buffer.from(many.buffer);
  for (let at = view.indexOf('PK\x01\x02'); at >= 0; at = view.indexOf('PK\x01\x02', at + 1))
    view.writeUInt32LE(120_000_000, at + 24);
  expect(await read({ good: nextDay, many, later: xml })).toMatchObject({
    totals: [['firm.test', 10, 10]],
    problems: ['many: too-much'],
  });
});
