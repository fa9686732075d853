import company from '#content/company.ts';
import content from '#content/scoping.ts';
import { allSteps } from '#domain/scoping/questionnaire.ts';
import { referencePattern } from '../support/leads.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, expectAccessible, test, visit } from './support/fixtures.ts';
import { leadForm } from './support/lead-form.ts';

needsShippedContent(test);
test.use({ viewport: { width: 360, height: 720 }, permissions: ['clipboard-read', 'clipboard-write'] });

const heading = (page) => page.getByRole('main').getByRole('heading', { level: 2 });
const onward = (page) => page.getByRole('button', { name: /^(Continue|See the brief|Update the brief)/ });

async function answer(page, ...labels) {
  const asked = await heading(page).textContent();
  for (const label of labels) await page.getByText(label, { exact: true }).last().click();
  await onward(page).click();
  await expect(heading(page)).not.toHaveText(asked);
  await expect(heading(page)).toBeInViewport();
}

async function reachBrief(page, note = '') {
  await page.clock.setFixedTime('2027-01-04T06:00:00Z');
  await visit(page, '/scope');
  await answer(page, 'An audit is coming');
  await answer(page, 'SEBI');
  await answer(page, 'Web app', 'Source code');
  await answer(page, '3 to 5', 'I don’t know');
  await answer(page, 'Up to 20,000');
  await answer(page, 'Production');
  await page.getByLabel('Report needed by').fill('2027-01-08');
  await answer(page);
  await page.getByLabel('Anything else to leave out').fill(note);
  await answer(page, 'Payments with real money');
}

test('the brief says what does not fit, copies, prints, and is mailed with every answer', async ({
  page,
  site,
}) => {
  const note = `<b>The blog</b> ${crypto.randomUUID()}`;
  await reachBrief(page, note);
  const main = page.getByRole('main');
  await expect(heading(page)).toBeFocused();
  await expect(main).toContainText('This does not fit your deadline.');
  await expect(main).toContainText('does not claim to be empanelled');
  await expect(main.getByRole('row', { name: /^Total/ })).toContainText('10.5 to 26.5');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  for (const given of [
    `Your brief\n4 January 2027 · ${company.name} · ${company.siteUrl}/scope`,
    'A retest after your fixes takes',
    'An audit is coming',
    'SEBI',
    '3 to 5',
    'I don’t know',
    'Up to 20,000',
    'Production',
    '8 January 2027',
    note,
  ])
    expect(copied).toContain(given);

  await page.emulateMedia({ media: 'print' });
  await expect(main.getByRole('button')).toHaveCount(0);
  await expect(main.getByRole('table')).toBeVisible();
  await expect(main.getByText(`4 January 2027 · ${company.name}`)).toBeVisible();
  const label = await main.getByText(content.hero.title).filter({ visible: true }).boundingBox();
  expect((await heading(page).boundingBox()).y).toBeGreaterThanOrEqual(label.y + label.height);
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('button', { name: 'Send the brief' }).click();
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await page.getByLabel('Name', { exact: true }).fill('Asha Rao');
  await page.getByLabel('Email').fill('asha@example.com');
  await page.getByRole('button', { name: 'Send the brief' }).click();
  await expect(page.getByText('Your reference is')).toBeInViewport();
  const mails = (await site.inbox()).filter(({ text }) => text.includes(note));
  expect(mails).toHaveLength(1);
  for (const line of copied.split('\n')) expect(mails[0].text).toContain(line);

  await page.getByRole('button', { name: 'Change: To be tested' }).click();
  await answer(page, 'Web app');
  await expect(main).not.toContainText(/Web app|Production/);
  await expect(main).toContainText('This brief differs from the one that you sent.');
  await expect(page.getByText('Your reference is')).toHaveCount(0);

  await page.getByRole('button', { name: 'Send the brief' }).click();
  await expect(page.getByText('Your reference is')).toBeInViewport();
  const [, second] = (await site.inbox()).filter(({ text }) => text.includes(note));
  expect(second.text).toContain(`This follows ${referencePattern.exec(mails[0].subject)[0]}`);
});

test('the notice of a failed send outlasts a changed answer', async ({ page, problems }) => {
  problems.allow(/status of 429/);
  await page.route('**/api/*', (route) => route.fulfill({ status: 429, json: { error: 'Too many.' } }));
  await reachBrief(page);
  await leadForm(page).fill({ name: 'Asha Rao', email: 'asha@example.com' });
  await leadForm(page).submit();
  await expect(page.getByText('Too many.')).toBeInViewport();
  await page.getByRole('button', { name: 'Change: To be tested' }).click();
  await answer(page, 'Web app');
  await expect(page.getByText('Too many.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'mail app' })).not.toHaveAttribute('href', /Web%20app/);
});

test('the browser’s Back and Forward move between steps, also after a reload', async ({ page }) => {
  await reachBrief(page);
  await page.reload();
  await expect(heading(page)).toHaveText('Your brief');
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel('Report needed by')).toHaveValue('2027-01-08');
  await page.goBack();
  await expect(page.getByRole('radio', { name: /^Production/ })).toBeChecked();
  await expectAccessible(page);
  for (let step = 0; step < 3; step++) await page.goForward();
  await expect(heading(page)).toHaveText('Your brief');
});

test('a link that was merely opened leaves nothing behind, nor does one that was cleared', async ({
  page,
}) => {
  const form = page.locator('main form');
  await visit(page, '/scope?service=web3-security');
  await expect(form).toContainText('Web3 Security');
  await page.getByRole('contentinfo').locator('a[href="/scope"]').first().click();
  await expect(form).not.toContainText('Web3 Security');
  await page.goBack();
  await expect(form).toContainText('Web3 Security');
  await page.getByRole('button', { name: 'Start afresh' }).click();
  await expect(page).toHaveURL('/scope');
  await page.reload();
  await answer(page, 'A customer asked for one');
  await answer(page, 'None of these');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
});

test('a service that was turned down is in neither the brief nor its mail', async ({ page, site }) => {
  const note = crypto.randomUUID();
  await reachBrief(page, note);
  await visit(page, '/services/web3-security');
  await page.locator('main a[href^="/scope"]').first().click();
  await page.getByRole('button', { name: 'Keep my brief as it is' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Keep my brief as it is' }).click();
  await leadForm(page).fill({ name: 'Asha Rao', email: 'asha@example.com' });
  await leadForm(page).submit();
  await expect(page.getByText('Your reference is')).toBeVisible();
  expect((await site.inbox()).find(({ text }) => text.includes(note)).text).not.toContain('Web3');
  await page.goBack();
  await expect(page).toHaveURL('/services/web3-security');
});

test('an incident goes to the emergency guide', async ({ page }) => {
  await visit(page, '/scope');
  await page.getByText('We have had an incident').click();
  await page.getByRole('button', { name: 'Open the emergency guide' }).click();
  await expect(page).toHaveURL('/emergency');
});

for (const { slug, startsWith } of content.services) {
  test(`${slug} answers a buyer's first questions, and links to the scoping with itself chosen`, async ({
    page,
  }) => {
    await visit(page, `/services/${slug}`);
    await expect(page.locator('#before-you-sign')).toContainText(/NDA.*retest.*CERT-In.*RBI’s or SEBI’s/);
    const name = await page.getByRole('heading', { level: 1 }).textContent();
    await page
      .getByRole('main')
      .getByRole('link', { name: /^Scope/ })
      .first()
      .click();
    await expect(page.locator('main form')).toContainText(name);
    await answer(page, 'A customer asked for one');
    await answer(page, 'None of these');
    await expect(page.getByRole('checkbox', { checked: true })).toHaveValue(startsWith);
  });
}

test('an answer chosen before the script has come is kept', async ({ page }) => {
  let arrive = () => {};
  const hasArrived = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route('**/assets/*.js', (route) => hasArrived.then(() => route.continue()));
  await page.goto('/scope', { waitUntil: 'commit' });
  await page.getByText('We are about to launch').click();
  arrive();
  await answer(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the page lists the questions and leads to the assessment form', async ({ page }) => {
    await page.goto('/scope');
    await expect(page.getByRole('main').getByRole('heading', { level: 3 })).toHaveText(
      allSteps(content).map(({ title }) => title),
    );
    await expect(page.getByRole('radio')).toHaveCount(0);
    await page.getByRole('link', { name: 'Go to the Free Security Assessment' }).click();
    await expect(page).toHaveURL('/security-assessment');
  });
});

test('a tick that brings another service moves no option', async ({ page }) => {
  await visit(page, '/scope?service=vulnerability-assessment');
  await answer(page, 'An audit is coming');
  await answer(page, 'ISO 27001 or SOC 2');
  const option = page.getByRole('checkbox', { name: /^Web app/ });
  const before = await option.boundingBox();
  await option.check();
  await expect(page.getByRole('main')).toContainText('Penetration Testing');
  expect(await option.boundingBox()).toEqual(before);
});
