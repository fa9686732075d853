import company from '#content/company.ts';
import { assessment, contact, referencePattern } from '../support/leads.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, expectAccessible, notifications, test, visit } from './support/fixtures.ts';
import { gate } from './support/gate.ts';
import { leadForm, marked } from './support/lead-form.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });
needsShippedContent(test);

const api = '**/api/send-contact-email';
const time = /\d{4}.*\d:\d\d\s[ap]m IST/;
const critical = { ...contact, urgency: 'critical' };
const footerLink = (page, name) => page.getByRole('contentinfo').getByRole('link', { name }).first();
const visibleText = (page) => page.locator('body').innerText();

async function printed(page, button) {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.getByRole('button', { name: button }).last().click();
  await page.emulateMedia({ media: 'print' });
  return visibleText(page);
}

async function send(page, site, lead) {
  const { values, mails } = marked(lead);
  await leadForm(page).fill(values);
  await leadForm(page).submit();
  await expect(page.getByText(referencePattern)).toBeInViewport();
  return (await mails(site))[0].text;
}

test('a critical receipt leads with the emergency line, outlasts a reload, and is copied and printed whole', async ({
  page,
  site,
  context,
  problems,
}) => {
  problems.allow(/status of 429/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // The gateway's own refusal, which is tried again.
  await page.route(api, (route) => route.fulfill({ status: 429, json: { message: 'Too Many Requests' } }), {
    times: 1,
  });
  await visit(page, '/contact');
  const [reference] = referencePattern.exec(await send(page, site, critical));
  await expect(page.locator(':focus a').first()).toHaveText(`Call ${company.phones.emergency}`);
  await expect(page.locator(':focus a').first()).toBeInViewport();
  const number = page.locator(':focus').getByText(company.phones.emergency, { exact: true });
  expect(await number.evaluate((element) => element.getClientRects().length)).toBe(1);
  await expect(notifications(page)).toContainText(company.phones.emergency);
  expect(await visibleText(page)).not.toContain('business hours');

  const [sentAt] = time.exec(await visibleText(page));
  await page.reload();
  await page.getByRole('button', { name: 'Copy receipt' }).click();
  await expect(notifications(page)).toContainText('Copied');
  await expectAccessible(page);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const paper = await printed(page, 'Print receipt');
  for (const text of [copied, paper])
    for (const part of [reference, sentAt, ...Object.values(critical)]) expect(text).toContain(part);
  expect(paper).not.toContain('Send Message');
});

test('a request for a call has a receipt in Hindi, and tells nothing of the visit', async ({
  page,
  site,
}) => {
  await visit(page, '/about?utm_campaign=spring');
  await visit(page, '/hi/emergency/money-lost');
  await leadForm(page).field('नाम').fill('आशा रावत');
  await leadForm(page).field('फ़ोन').fill('98765 43210');
  await page.getByRole('textbox', { name: /^बैंक या/ }).fill('Doon Bank');
  await page.getByLabel('मेरे नोट्स जोड़ें').check();
  await leadForm(page).submit();
  const [reference] = referencePattern.exec(await page.getByText(referencePattern).innerText());
  const paper = await printed(page, 'प्रिंट करें');
  expect(paper).toMatch(new RegExp(`^हमारी 24/7 लाइन.*${reference}.*बजे.*नाम: आशा रावत.*Doon Bank`, 's'));
  const { text } = (await site.inbox()).find(({ subject }) => subject.includes(reference));
  expect(text).not.toMatch(/money-lost|about|spring/);
});

for (const [path, values] of [
  ['/contact', critical],
  ['/emergency/blackmail', { name: contact.name, phone: contact.phone }],
]) {
  test(`a critical message from ${path} that fails on another page gives the emergency line there`, async ({
    page,
    problems,
  }) => {
    problems.allow(/status of 429/);
    const { promise: released, release } = gate();
    await page.route(api, (route) =>
      released.then(() => route.fulfill({ status: 429, json: { error: 'No.' } })),
    );
    await page.clock.install();
    await visit(page, path);
    await leadForm(page).fill(values);
    await leadForm(page).submit();
    await footerLink(page, 'Terms of Services').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Terms');
    release();
    const call = notifications(page).getByRole('link', { name: company.phones.emergency });
    await expect(call).toBeInViewport();
    await page.clock.runFor(30_000);
    await expect(call).toBeInViewport();
    await page.goBack();
    await expect(call).toBeHidden();
    await expect(
      page.locator(':focus').getByRole('link', { name: company.phones.emergency }),
    ).toBeInViewport();
  });
}

test('the mail says how the visit began, and names the service in one lead only', async ({
  page,
  site,
  context,
}) => {
  const posts = [];
  page.on('request', (request) => request.method() !== 'GET' && posts.push(request.url()));
  await page.goto('/services/soc-monitoring?utm_source=newsletter&token=secret', {
    referer: 'https://news.example/issue/7',
  });
  await page.getByRole('link', { name: 'Free Security Assessment' }).first().click();
  await expect(page.getByRole('radio').first()).toBeVisible();
  await page.reload();
  expect([posts, await context.cookies()]).toEqual([[], []]);
  const began =
    'First page: /services/soc-monitoring\nReferring site: news.example\nutm_source: newsletter\n';
  const first = await send(page, site, assessment);
  expect(first).toMatch(/\nService: .*SOC/);
  expect(first).toContain(began);
  expect(first).not.toMatch(/secret|issue/);

  await footerLink(page, 'Contact').click();
  expect(await send(page, site, contact)).toMatch(new RegExp(`^Reference: \\S+\\n${began}`));

  await visit(page, '/services/devsecops');
  await footerLink(page, 'Contact').click();
  expect(await send(page, site, contact)).toContain(`Service: DevSecOps`);
});

test('a visit that began in the emergency guide is neither stored nor told', async ({ page, site }) => {
  await visit(page, '/emergency/blackmail?utm_source=poster&utm_campaign=blackmail');
  await footerLink(page, 'Contact').click();
  const text = await send(page, site, contact);
  expect(text).toContain('utm_source: poster');
  expect(text + (await page.evaluate(() => sessionStorage['everybit:visit']))).not.toMatch(
    /blackmail|emergency/,
  );
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the service outlasts a refusal, and the receipt has the words and the time', async ({
    page,
    site,
    problems,
  }) => {
    problems.allow(/status of 400/);
    await page.goto('/services/soc-monitoring');
    await page.getByRole('link', { name: 'Free Security Assessment' }).first().click();
    await leadForm(page).submit();
    await expect(page.getByRole('alert')).toBeVisible();
    expect(await send(page, site, { ...assessment, name: '<b>{{reference}}' })).toMatch(/\nService: .*SOC/);
    for (const part of [time, 'Name: <b>{{reference}}', assessment.message])
      await expect(page.getByRole('status')).toContainText(part);
  });

  test('a critical receipt leads with the emergency line', async ({ page, site }) => {
    await page.goto('/contact');
    await send(page, site, critical);
    await expect(page.getByRole('status').getByRole('link').first()).toContainText(company.phones.emergency);
    expect(await visibleText(page)).not.toContain('business hours');
  });

  test('a request for a call does not name its page', async ({ page, site }) => {
    await page.goto('/emergency/blackmail');
    await leadForm(page).fill({ name: 'Asha', phone: '98765 43210' });
    const [request] = await Promise.all([page.waitForRequest(api), leadForm(page).submit()]);
    expect(await request.headerValue('referer')).toBe(`${site.url}/`);
    await expect(page.getByRole('status').filter({ hasText: time })).toContainText('Phone: 98765 43210');
  });
});
