import released from '../support/released-check-records.json' with { type: 'json' };
import { expect, expectAccessible, visit } from './support/fixtures.ts';
import { expectInView } from './support/geometry.ts';
import { sweptUnless } from './support/sweep.ts';
import { test } from './support/tools.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });
test.beforeEach(({ problems }) => problems.allow(/Failed to load resource/));

const region = (page, name) => page.getByRole('region', { name, exact: true });
const stored = (page) => page.evaluate(() => JSON.stringify({ ...sessionStorage }));
const hostOf = (server) => new URL(server.url).host;

/** With a key first, so that it is not taken for a late tap on what was there before. */
async function press(page, tools, name) {
  await page.keyboard.press('Shift');
  await tools.press(name);
}

async function checkDomain(page, tools, target) {
  await tools.field('Domain').fill(target);
  await press(page, tools, 'Check everything');
  await page.getByRole('button', { name: 'Check again' }).waitFor();
}

test('“Check again” while offline keeps the reports, and the next check is compared with them', async ({
  page,
  context,
  lab,
  tools,
}) => {
  lab.changingHeaders['X-Content-Type-Options'] = 'nosniff';
  await visit(page, '/tools/domain-check');
  await checkDomain(page, tools, lab.changing.url);
  await context.setOffline(true);
  await press(page, tools, 'Check again');
  await expect(region(page, 'Headers')).toContainText(
    /Check your connection.*Earlier result: .*earlier result · \d.*35 of 100/,
  );
  await expect(tools.panel).not.toContainText('Since the last check');
  await expectAccessible(page);

  await context.setOffline(false);
  await page.reload();
  await expect(region(page, 'Headers')).toContainText(/did not finish.*Earlier result.*35 of 100/);
  await expect(tools.panel).not.toContainText(/cancelled/i);

  delete lab.changingHeaders['X-Content-Type-Options'];
  await press(page, tools, 'Check again');
  await tools.see('New: X-Content-Type-Options (Headers)');
  await expect(tools.panel).not.toContainText(/earlier result/i);
});

test('a mistyped name leaves the reports standing under their own name, until another domain has one', async ({
  page,
  lab,
  tools,
}) => {
  await visit(page, '/tools/domain-check');
  await checkDomain(page, tools, lab.good.url);
  await checkDomain(page, tools, 'frim.test');
  for (const step of [() => undefined, () => page.reload()]) {
    await step();
    await expect(region(page, 'SSL')).toContainText(
      new RegExp(`frim.test does not exist in DNS.*Earlier result: ${hostOf(lab.good)}.*Grade A\\+`),
    );
    await expect(page.getByRole('button', { name: /^SSL/ })).toHaveText('SSL No result');
  }
  await press(page, tools, 'Copy report');
  await expect.poll(tools.clipboard).toContain(`Domain check: ${hostOf(lab.good)}\nSSL. Earlier result.`);
  expect(await tools.clipboard()).not.toContain('frim.test');

  await checkDomain(page, tools, 'firm.test');
  await tools.see('Someone can send mail as firm.test');
  await expect(tools.panel).not.toContainText(hostOf(lab.good));
});

test('“Clear” in the domain check can be undone after a reload', async ({ page, tools }) => {
  await visit(page, '/tools/domain-check?target=firm.test');
  await checkDomain(page, tools, 'firm.test');
  await press(page, tools, 'Clear');
  await page.reload();
  await tools.see('The form was cleared.');
  await expect(tools.field('Domain')).toHaveValue('');
  await press(page, tools, 'Undo');
  await expect(tools.field('Domain')).toHaveValue('firm.test');
  await tools.see('Someone can send mail as firm.test');
});

test('a link replaces what a link filled in, and never what was typed', async ({ page, tools }) => {
  await visit(page, '/tools/domain-check?target=one.test');
  await expect(tools.field('Domain')).toHaveValue('one.test');
  await visit(page, '/tools/domain-check?target=two.test');
  await expect(tools.field('Domain')).toHaveValue('two.test');
  await tools.field('Domain').fill('mine.test');
  await visit(page, '/tools/domain-check?target=three.test');
  await expect(tools.field('Domain')).toHaveValue('mine.test');
});

for (const [check, label, button, targetIn, verdict] of [
  ['ssl', 'Domain', 'Check SSL', (lab) => lab.good.url, 'Grade A+'],
  ['headers', 'URL', 'Check headers', (lab) => lab.careless.url, '45 of 100'],
  ['email', 'Domain or e-mail address', 'Check domain', () => 'firm.test', 'Someone can send mail'],
]) {
  test(
    `the ${check} check keeps its report through every way to get no new one`,
    sweptUnless(check === 'ssl'),
    async ({ page, lab, tools }) => {
      async function ask(target) {
        await tools.field(label).fill(target);
        await press(page, tools, button);
      }
      async function seeBesideReport(text) {
        for (const each of [text, 'Earlier result: ', verdict]) await tools.see(each);
      }
      await page.clock.install();
      await visit(page, `/tools/${check}`);
      await ask(targetIn(lab));
      await tools.see(verdict);

      await ask('no name');
      await seeBesideReport('That is not a');
      await ask('frim.test');
      await seeBesideReport('No result');
      await expectInView(page.getByRole('button', { name: 'Try again' }));

      await page.route('**/api/check-*', () => undefined);
      await ask(targetIn(lab));
      await press(page, tools, 'Cancel');
      await seeBesideReport('Check cancelled');
      await press(page, tools, 'Try again');
      await page.clock.fastForward(15_000);
      await seeBesideReport('timed out');
      await press(page, tools, 'Try again');
      await seeBesideReport('Checking');
      await page.reload();
      await seeBesideReport('The last check did not finish.');

      await page.unrouteAll();
      await page.route('**/api/check-*', (route) => route.fulfill({ status: 429, json: {} }), { times: 1 });
      await press(page, tools, 'Try again');
      await seeBesideReport('waiting its turn');
      await expect(tools.panel).not.toContainText(/earlier result/i);
      await tools.see(verdict);
    },
  );
}

test('a refused paste keeps the report before it, and neither a paste nor its report is ever stored', async ({
  page,
  lab,
  tools,
}) => {
  await visit(page, '/tools/headers');
  await tools.run('URL', lab.careless.url, 'Check headers');
  await tools.see('45 of 100');
  await press(page, tools, 'Paste headers instead');
  await tools.run('Response headers', 'hello', 'Grade headers');
  await tools.see('We found no response headers');
  await page.reload();
  await tools.see(`Earlier result: ${lab.careless.url}`);

  const head = 'HTTP/2 200\nx-frame-options: SECRET';
  await tools.run('Response headers', head, 'Grade headers');
  await tools.see('30 of 100');
  await press(page, tools, 'Clear');
  expect(await stored(page)).not.toMatch(/SECRET|Pasted/);
  await press(page, tools, 'Undo');
  await expect(tools.field('Response headers')).toHaveValue(head);

  await press(page, tools, 'Use a live URL instead');
  await tools.run('URL', 'frim.test', 'Check headers');
  await tools.see('No result');
  await tools.see('Earlier result: Pasted headers');
  expect(await stored(page)).not.toMatch(/SECRET|Pasted/);
});

test('records that the released site stored open whole', async ({ page, tools }) => {
  await visit(page, '/tools');
  for (const [record, name, path, texts] of [
    [released.sslReport, 'check-ssl', 'ssl', ['Grade A+', 'Please use the https:// prefix']],
    [released.sslFailure, 'check-ssl', 'ssl', ['No result', 'no address in DNS']],
    [released.headersReport, 'check-headers', 'headers', ['45 of 100', 'Header always set']],
    [released.headersUnderWay, 'check-headers', 'headers', ['Check cancelled']],
    [released.emailReport, 'check-email', 'email', ['Someone can send mail as firm.test']],
    [released.emailBadSelector, 'check-email', 'email', ['not a DKIM selector']],
    [
      released.domainWithoutSite,
      'domain-check',
      'domain-check',
      ['SSL No website', 'Spoofable Yes', 'Since the last check'],
    ],
    [
      released.domainInPart,
      'domain-check',
      'domain-check',
      ['SSL Grade A+', 'Headers No result', 'E-mail Cancelled'],
    ],
  ]) {
    await page.evaluate(
      ([key, text]) => sessionStorage.setItem(key, text),
      [`everybit:${name}`, JSON.stringify(record)],
    );
    await visit(page, `/tools/${path}`);
    const { target, selector } = record.typed ?? record;
    await expect(page.getByRole('textbox').first()).toHaveValue(target);
    for (const text of texts) await tools.see(text);
    await expect(tools.panel).not.toContainText(/earlier result/i);
    if (selector) await expect(tools.field('DKIM selector')).toHaveAttribute('aria-invalid', 'true');
  }
});
