import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { daily, mailWith, newsletter, office, reportXml } from '../support/dmarc-reports.ts';
import { expect, expectAccessible, visit } from './support/fixtures.ts';
import { reloadSlowly } from './support/slow-script.ts';
import { markup, test } from './support/tools.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });

const address = '/tools/dmarc-reports';
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const month = daily(28, (day) => ({ rows: [office(10), ...(day === 3 ? [newsletter(5)] : [])] }));
const fact = (page, term) => page.locator(`dt:text-is("${term}") + dd`);

test('from the e-mail check to the next record, with nothing sent but the domain', async ({
  page,
  tools,
  lab,
}) => {
  lab.dns.zone['_dmarc.firm.test'] = { TXT: ['v=DMARC1; p=none; rua=mailto:ours@firm.test'] };
  await visit(page, '/tools/email');
  await tools.run('Domain or e-mail address', 'firm.test', 'Check domain');
  await page.getByRole('link', { name: 'Read your DMARC reports' }).click();

  const posts = [];
  page.on('request', (request) => request.method() !== 'GET' && posts.push(request.postData()));
  const packed = month.map((xml, place) =>
    file(`${place}.eml`, mailWith([['application/gzip', 'r.gz', gzipSync(xml)]])),
  );
  await tools
    .field('Report files')
    .setInputFiles([...packed.slice(0, 6), file('cut.xml', month[6].slice(0, -30))]);
  await expect(page.getByText('Too little evidence so far')).toBeInViewport();
  await tools.see(/cut\.xml: The report is cut short/);

  await tools.field('Report files').setInputFiles(packed);
  await expect(fact(page, 'Messages')).toHaveText('570');
  await expect(fact(page, 'Passed')).toHaveText(/^560 /);
  await tools.see('1 file could not be counted');
  await tools.see('6 duplicates counted once');
  await page.getByRole('radio', { name: 'Not mine' }).check();
  await tools.see('Ready for the next step: p=quarantine');
  await tools.press('Look up my record');
  await tools.see('v=DMARC1; p=quarantine; rua=mailto:ours@firm.test');
  expect(posts).toEqual(['{"domain":"firm.test"}']);
  await expectAccessible(page);

  await page.getByRole('button', { name: /assessment/i }).click();
  await expect(page.getByRole('main')).toContainText('DMARC reports: firm.test');
  await page.goBack();
  await tools.see('Ready for the next step');
  delete lab.dns.zone['_dmarc.firm.test'];
});

test('dropped reports of two domains stay apart, and their text stays text', async ({ page, tools }) => {
  await visit(page, address);
  const hostile = reportXml({
    domain: 'shop.test',
    rows: [{ count: 3, address: '=1+1', envelope: [`<![CDATA[${markup}${'w'.repeat(90)}]]>`, 'pass'] }],
  });
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const text of texts) transfer.items.add(new File([text], 'report.xml'));
      return transfer;
    },
    [month[0], hostile],
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });

  await expect(fact(page, 'Messages')).toHaveText(['10', '3']);
  const shop = page.getByRole('region', { name: 'shop.test' });
  await expect(shop).toContainText(markup);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    shop.getByRole('button', { name: 'Download CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(`"'=1+1"`);
  await shop.getByRole('button', { name: 'Copy report' }).click();
  await expect.poll(tools.clipboard).toMatch(/^DMARC reports for shop\.test\nToo little evidence/);
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
    'shop.test',
  );
});

test('files that are chosen before the script has come are read', async ({ page, tools }) => {
  await visit(page, address);
  await reloadSlowly(page, () => tools.field('Report files').setInputFiles(file('a.xml', month[0])));
  await expect(fact(page, 'Messages')).toHaveText('10');
});
