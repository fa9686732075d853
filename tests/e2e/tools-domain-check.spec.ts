import { readFile } from 'node:fs/promises';
import { labHost } from '../support/lab/lab.ts';
import { expect, expectAccessible, visit } from './support/fixtures.ts';
import { expectInView } from './support/geometry.ts';
import { holdRequests } from './support/held-requests.ts';
import { reloadSlowly } from './support/slow-script.ts';
import { test } from './support/tools.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });

test.beforeEach(({ lab }) => {
  lab.dns.zone[labHost] = { A: ['127.0.0.1'], MX: ['mx.lab.test'], TXT: ['v=spf1 mx -all'] };
  delete lab.dns.zone[`_dmarc.${labHost}`];
  for (const name of Object.keys(lab.changingHeaders)) delete lab.changingHeaders[name];
});

const region = (page, name) => page.getByRole('region', { name, exact: true });

for (const start of ['/', '/tools']) {
  test(`the field on ${start} starts the check, once`, async ({ page, lab }) => {
    const asked = [];
    page.on('request', (request) => request.url().includes('/api/') && asked.push(request));
    const field = page.getByRole('textbox', { name: 'Domain', exact: true });
    await visit(page, start);
    await field.fill(` ${lab.changing.url.replace('//', '//asha:secret@')} `);
    await field.press('Enter');
    await expect(region(page, 'SSL')).toContainText('Grade A');
    await expect(region(page, 'E-mail')).toContainText('Spoofable');
    await expect(region(page, 'Headers')).toContainText('of 100');
    await expectInView(page.getByRole('button', { name: /^E-mail Spoofable/ }));
    await expect(page).toHaveURL('/tools/domain-check');

    await page.goBack();
    await expect(page).toHaveURL(start);
    await expect(field).toHaveValue(new RegExp(labHost));
    await page.goForward();
    await page.reload();
    await expect(region(page, 'SSL')).toContainText('Grade A');
    expect(asked).toHaveLength(3);
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, history.state]))).not.toContain(
      'secret',
    );
  });
}

test('the home page’s field takes no spaces for a domain, and joins none to the one before', async ({
  page,
}) => {
  const field = page.getByRole('textbox', { name: 'Domain', exact: true });
  await visit(page, '/');
  await field.fill('  ');
  await field.press('Enter');
  await expect(page.locator('input:invalid')).toBeFocused();

  await field.fill('first.test');
  await reloadSlowly(page, () => field.fill('second.test'));
  await expect.poll(() => page.evaluate(() => sessionStorage['everybit:domain-field'])).toBe('"second.test"');
});

test('without script, the home page’s field leads to the filled-in page, which asks nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  const plain = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await plain.goto('/');
  await plain.getByRole('textbox', { name: 'Domain' }).fill(labHost);
  await plain.getByRole('button', { name: 'Check everything' }).click();
  await expect(plain).toHaveURL(`/tools/domain-check?target=${labHost}`);
  await visit(page, plain.url());
  await plain.close();
  await expect(page.getByRole('textbox', { name: 'Domain', exact: true })).toHaveValue(labHost);
  await expect(region(page, 'SSL')).toHaveCount(0);
});

test('it leads with three verdicts and three fixes, says what has changed, and can be handed on', async ({
  page,
  lab,
  tools,
}) => {
  lab.changingHeaders['X-Content-Type-Options'] = 'nosniff';
  await visit(page, '/tools/domain-check');
  await expect(tools.field('DKIM selector')).toBeHidden();
  await page.getByText('More options', { exact: true }).click();
  await tools.field('DKIM selector').fill('one');
  await tools.run('Domain', lab.changing.url, 'Check everything');
  await expect(region(page, 'SSL')).toContainText(/Grade A.*CAA/);
  await expect(region(page, 'Headers')).toContainText('35 of 100');
  await expect(region(page, 'E-mail')).toContainText(/Spoofable Yes.*DKIM \(one\).*MTA-STS.*TLS-RPT/);
  await expectInView(
    page.getByRole('button', { name: /^E-mail Spoofable/ }),
    page.getByText('Stop others sending mail in your name', { exact: true }),
  );
  await expect(page.getByRole('button', { name: /^Show how/ })).toHaveText([
    /sending mail/,
    /scripts/,
    /https/,
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Show how.*sending mail/ }).click();
  await expectInView(page.getByText(`_dmarc.${labHost}. IN TXT`));

  lab.dns.zone[`_dmarc.${labHost}`] = { TXT: [`v=DMARC1; p=reject; rua=mailto:d@${labHost}`] };
  delete lab.changingHeaders['X-Content-Type-Options'];
  await page.reload();
  await tools.press('Check again');
  await tools.see('Fixed: DMARC (E-mail)');
  await tools.see('New: X-Content-Type-Options (Headers)');

  await tools.press('Copy report');
  await expect
    .poll(tools.clipboard)
    .toMatch(/^Domain check: shop.*Fix first.*Fixed since.*add_header X-Frame-Options/s);
  await page.evaluate(() => {
    window.print = () => undefined;
  });
  await tools.press('Print');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/^shop/, 'SSL', 'Headers', 'E-mail']);
  await expect(page.getByText('add_header X-Frame-Options')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await tools.press('Add to an assessment request');
  await expect(page.getByRole('group', { name: /^Reports sent/ })).toContainText(
    /Domain check: shop.*Spoofable: No.*TLS-RPT/s,
  );
  await page.goBack();
  await tools.see('Fixed: DMARC (E-mail)');
});

test('a link fills the field and sends nothing, and mail without a site is no fault', async ({
  page,
  tools,
  problems,
}) => {
  problems.allow(/status of 422/);
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await visit(page, '/tools/domain-check?target=info%40firm.test');
  await expect(tools.field('Domain')).toHaveValue('info@firm.test');
  expect(posts).toEqual([]);

  await tools.press('Check everything');
  await expect(region(page, 'E-mail')).toContainText('Someone can send mail as firm.test');
  for (const name of ['SSL', 'Headers']) await expect(region(page, name)).toContainText('That is normal');
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0);

  await tools.field('Domain').fill('other.test');
  await page.reload();
  await expect(tools.field('Domain')).toHaveValue('other.test');
});

test('a throttled check waits and says so, and a failed one is retried alone', async ({
  page,
  lab,
  tools,
  problems,
}) => {
  problems.allow(/status of (429|502)/);
  const posts = [];
  page.on(
    'request',
    (request) => request.method() === 'POST' && posts.push(request.url().replace(/.*-/, '')),
  );
  const once = (name, status) =>
    page.route(
      `**/api/check-${name}`,
      (route) => route.fulfill({ status, json: { message: 'From the gateway' } }),
      { times: 1 },
    );
  await once('ssl', 429);
  await once('headers', 502);
  await visit(page, '/tools/domain-check');
  await tools.run('Domain', lab.good.url, 'Check everything');
  await expectInView(page.getByText('Our checker is busy. We will keep trying'));
  await expect(region(page, 'SSL')).toContainText('Grade A+');

  await region(page, 'Headers').getByRole('button', { name: 'Try again' }).click();
  await expect(region(page, 'Headers')).toContainText('Grade A+');
  expect(posts).toEqual(['ssl', 'headers', 'email', 'ssl', 'headers']);
});

test('an owner gets their own hosts’ steps, takes the first, and comes back for the next in another tab', async ({
  page,
  context,
  lab,
  tools,
}) => {
  const dmarc = `_dmarc.${labHost}`;
  Object.assign(lab.dns.zone[labHost], { NS: ['ns01.domaincontrol.com'], MX: ['mx.zoho.in'], TXT: [] });
  Object.assign(lab.changingHeaders, { 'X-ShopId': '1', 'Set-Cookie': 'sid=1' });
  await visit(page, '/tools/domain-check');
  await tools.run('Domain', lab.changing.url, 'Check everything');
  await tools.see(/Zoho Mail \(India\).*GoDaddy.*Shopify \(recognised\)/);
  await tools.see('This leaves out the headers, which Shopify does not let you set.');
  const firstFixes = page.getByRole('button', { name: /^Show how/ });
  await expect(firstFixes.filter({ hasText: /cookies|scripts/ })).toHaveCount(0);

  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.getByText('Change whose steps are shown').click();
  await tools.field('Web host').selectOption('Netlify');
  await tools.field('Mail provider').selectOption('Titan');
  await expect(firstFixes.last()).toContainText('cookies');
  await expect(region(page, 'Headers')).toContainText('In a file named _headers');
  await expect(region(page, 'E-mail')).toContainText('v=spf1 include:spf.titan.email ~all');
  expect(posts).toEqual([]);

  await firstFixes.first().click();
  await page.getByRole('button', { name: 'Send this to my developer' }).click();
  await expect.poll(tools.clipboard).toMatch(/^Please look at this.*GoDaddy.*Name: _dmarc\n.*target=shop/s);
  await tools.press('Copy Value for DMARC');
  await expect.poll(tools.clipboard).toMatch(/^v=DMARC1; p=none/);
  lab.dns.zone[dmarc] = { TXT: [await tools.clipboard()] };
  await tools.field('Keep this domain’s progress on this device').check();
  await tools.press('Check again');
  await tools.see('On trial: DMARC is published and collecting reports. Take the next step from');
  await expect(firstFixes.filter({ hasText: 'sending mail' })).toHaveCount(0);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), tools.press('Add to my calendar')]);
  const calendar = (await readFile(await download.path(), 'utf8')).replace(/\r\n[ \t]/g, '');
  const later = await context.newPage();
  await later.clock.setFixedTime(Date.now() + 29 * 86_400_000);
  await visit(later, /^URL:(.*)\r/m.exec(calendar)[1]);
  await later.getByRole('button', { name: 'Check everything' }).click();
  await expect(later.getByRole('main')).toContainText(/Netlify \(your choice\).*The next step is due/);
  await later.getByRole('button', { name: /^Show the next step/ }).click();
  await expect(region(later, 'E-mail').getByText(/^v=DMARC1; p=quarantine/)).toBeVisible();

  await later.getByLabel('Keep this domain’s progress on this device').uncheck();
  await expect(tools.field('Keep this domain’s progress on this device')).not.toBeChecked();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Full.');
    };
  });
  await tools.field('Keep this domain’s progress on this device').click();
  await tools.see('This device would not store it.');
  await expect(tools.field('Keep this domain’s progress on this device')).not.toBeChecked();
});

test('a long name stays whole, and the printout has nothing after its last row to fill a blank page', async ({
  page,
  lab,
  tools,
}) => {
  lab.dns.zone['himalayantraders.test'] = { MX: ['mx.firm.test'] };
  await page.route('**/api/check-{ssl,headers}', (route) => route.fulfill({ json: { error: 'None.' } }));
  await visit(page, '/tools/domain-check');
  await tools.run('Domain', 'himalayantraders.test', 'Check everything');
  const label = page.getByRole('heading', { level: 2 }).getByText('himalayantraders', { exact: true });
  const lineEnds = await label.evaluate((span) => [...span.getClientRects()].map(({ bottom }) => bottom));
  expect(Math.max(...lineEnds) - Math.min(...lineEnds)).toBeLessThan(10);

  await page.evaluate(() => {
    window.print = () => undefined;
  });
  await tools.press('Print');
  await page.emulateMedia({ media: 'print' });
  const lastRow = region(page, 'E-mail')
    .getByRole('list', { name: /^Findings/ })
    .locator('> li')
    .last();
  const spaceBelow = await lastRow.evaluate(
    (row) => document.documentElement.getBoundingClientRect().bottom - row.getBoundingClientRect().bottom,
  );
  expect(spaceBelow).toBeCloseTo(0, 0);
});

test('a site that withholds its page leads to the box for pasted headers', async ({
  page,
  tools,
  problems,
}) => {
  problems.allow(/status of 422/);
  const json = { error: 'A firewall answered.', canPaste: true };
  await page.route('**/api/check-{ssl,headers}', (route) => route.fulfill({ status: 422, json }));
  await visit(page, '/tools/domain-check');
  await tools.run('Domain', 'firm.test', 'Check everything');
  await region(page, 'Headers').getByRole('link', { name: 'Paste headers instead' }).click();
  await expect(tools.field('Response headers')).toBeVisible();

  await tools.press('Use a live URL instead');
  await tools.open('ssl');
  await tools.run('Domain', 'firm.test', 'Check SSL');
  await tools.panel.getByRole('link', { name: 'Paste headers instead' }).click();
  await expect(tools.field('Response headers')).toBeVisible();
});

test('a check waits for the code that shows it, and outlasts a failure to load that', async ({
  page,
  tools,
  problems,
}) => {
  problems.allow(/status of 422|Failed to load resource/);
  const code = await holdRequests(page, '**/assets/results-*.js');
  const checks = await holdRequests(page, '**/api/check-email');
  await page.goto('/tools/domain-check');
  await tools.run('Domain', 'firm.test', 'Check everything');
  const request = await code.next();
  await tools.see('Checking…');
  await request.abort();
  await (await checks.next()).continue();
  await expect
    .poll(() => page.evaluate(() => sessionStorage.getItem('everybit:domain-check')))
    .toContain('spoofable');
  await page.unrouteAll();
  await tools.press('Reload');
  await expect(region(page, 'E-mail')).toContainText('Someone can send mail as firm.test');
});

test('“Continue” checks a kept domain with its own DKIM selector, not the one in the field', async ({
  page,
  tools,
}) => {
  const report = { target: 'firm.test', summary: 'Sound', remarks: [], grade: 'A', findings: [] };
  await page.route('**/api/check-*', (route) => route.fulfill({ json: report }));
  await visit(page, '/tools/domain-check');
  await page.getByText('More options', { exact: true }).click();
  for (const [name, selector] of [
    ['firm.test', 'own'],
    ['other.test', 'another'],
  ]) {
    await tools.field('Domain').fill(name);
    await tools.field('DKIM selector').fill(selector);
    await page.getByRole('button', { name: 'Check everything' }).click();
    await page.getByRole('button', { name: 'Check again' }).waitFor();
    if (name === 'firm.test') await page.getByLabel(/^Keep this domain/).check();
  }
  const asked = page.waitForRequest('**/api/check-email');
  await page.getByRole('button', { name: 'Continue with firm.test' }).click();
  expect((await asked).postDataJSON()).toMatchObject({ selector: 'own' });
});
