import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildInputs } from '#scripts/setup/fingerprint.mjs';
import { buildProject, copyProject } from '../support/project-copy.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { startSite } from '../support/site-process.ts';
import { test as base, expect, expectAccessible, visit } from './support/fixtures.ts';
import { leadForm, marked } from './support/lead-form.ts';

const edited = (file, statement) => ({
  [file]: readFileSync(file, 'utf8').replace('export default', `${statement};\n$&`),
});

/** The live edition of an owner who has given a fee and dates. */
const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const terms = { fee: 12000, mode: 'Online', startDates: ['2099-04-05', '2020-01-06', '2099-02-01'] };
      const root = await copyProject(buildInputs, {
        ...edited(
          'content/services-overview.ts',
          `Object.assign(overview.training.tracks[0], ${JSON.stringify(terms)})`,
        ),
        ...edited(
          'content/haunted-hex.ts',
          "hauntedHex.dates = { firstDay: '2099-10-30', lastDay: '2099-10-31' }",
        ),
      });
      await buildProject(root, 'live');
      const site = await startSite({}, { command: join(root, 'dist/server/everybit-site.mjs') });
      await use(site);
      await site.stop();
      await rm(root, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

// One worker, so one build.
test.describe.configure({ mode: 'default' });
needsShippedContent(test);
test.use({ timezoneId: 'America/Los_Angeles', viewport: { width: 360, height: 720 } });

const calendars = (page) => page.getByRole('link', { name: /^Add to calendar/ });
const enquire = (page, id) =>
  page
    .locator(`#training-${id}`)
    .getByRole('link', { name: /^Enquire/ })
    .click();
const student = () => marked({ name: 'Asha Rao', email: 'asha@example.com', message: 'Is there a seat?' });

test('a date and its calendar file go when its day ends in India, with no new build', async ({ page }) => {
  const card = page.locator('#training-students');
  await page.clock.setFixedTime('2099-02-01T18:29:59Z');
  await visit(page, '/services#training-students');
  await card.getByRole('link').click();
  await expect(page).toHaveURL('/training#training-students');
  await expect(card.getByRole('heading')).toBeInViewport();
  await expect(card.locator('time')).toHaveText(['1 February 2099', '5 April 2099']);
  await expect(card).toContainText('₹12,000');
  await expectAccessible(page);

  await page.clock.setFixedTime('2099-02-01T18:30:00Z');
  await expect(card.locator('time')).toHaveText(['5 April 2099']);
  await expect(calendars(page)).toHaveCount(1);
  await page.clock.setFixedTime('2099-10-31T18:29:59Z');
  await expect(card).toContainText('Ask us for dates.');
  await expect(calendars(page)).toHaveCount(0);

  await visit(page, '/haunted-hex');
  await expect(calendars(page)).toBeVisible();
  await page.clock.setFixedTime('2099-10-31T18:30:00Z');
  await expect(calendars(page)).toHaveCount(0);
});

test('an enquiry names the last course asked about, and changes nothing that was typed', async ({
  page,
  site,
}) => {
  const form = leadForm(page);
  const { values, mails } = student();
  await visit(page, '/training');
  await enquire(page, 'teams');
  await form.seeValues({ subject: 'Training: For teams' });
  await form.fill(values);
  await page.goBack();
  await enquire(page, 'students');
  await form.seeValues({ ...values, subject: 'Training: For students' });

  await form.fill({ subject: 'My own words' });
  await page.goBack();
  await enquire(page, 'teams');
  await expect(form.form).toContainText('it is about “Training: For teams”');
  await form.seeValues({ ...values, subject: 'My own words' });
  await form.submit();
  await expect
    .poll(() => mails(site))
    .toMatchObject([{ text: expect.stringContaining('Training: For teams') }]);
  expect((await mails(site))[0].text).not.toContain('For students');
});

test('a later link about something else leaves the course out of the lead', async ({ page, site }) => {
  const { values, mails } = student();
  await visit(page, '/training');
  await enquire(page, 'teams');
  await leadForm(page).seeValues({ subject: 'Training: For teams' });
  await visit(page, '/contact?subject=Certifications');
  await leadForm(page).fill(values);
  await leadForm(page).submit();
  await expect.poll(() => mails(site)).toMatchObject([{ text: expect.not.stringContaining('For teams') }]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the calendar files are served, and an enquiry names its course', async ({ page, site, request }) => {
    for (const [path, days] of [
      ['/haunted-hex', 'DTSTART;VALUE=DATE:20991030\r\nDTEND;VALUE=DATE:20991101'],
      ['/training', 'DTSTART;VALUE=DATE:20990201\r\nDTEND;VALUE=DATE:20990202'],
    ]) {
      await page.goto(path);
      const file = await request.get(await calendars(page).first().getAttribute('href'));
      expect(file.headers()['content-type']).toBe('text/calendar; charset=utf-8');
      expect(await file.text()).toContain(days);
    }
    await expect(page.locator('main time')).toHaveText(['1 February 2099', '5 April 2099']);

    const { values, mails } = student();
    await enquire(page, 'students');
    await leadForm(page).fill({ ...values, subject: 'A question' });
    await leadForm(page).submit();
    await expect
      .poll(() => mails(site))
      .toMatchObject([{ text: expect.stringContaining('Training: For students') }]);
  });
});
