import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import sharp from 'sharp';
import { filesUnder } from '#scripts/content/files.ts';
import { dataOf, loadContent } from '#scripts/content/load.ts';
import { records } from '#scripts/content/walk.ts';
import { builtSearch } from '../site/built-search.ts';
import { scriptBytes } from '../support/script-bytes.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, expectAccessible, visit } from './support/fixtures.ts';
import { leadForm, marked } from './support/lead-form.ts';
import { test } from './support/live-edition.ts';

// One file and one worker, so one build.
test.describe.configure({ mode: 'default' });

test('one new file makes an article or a page, what waits leaves no trace, and deleted reports take their links', async ({
  site,
}) => {
  const { root, buildOutput } = site;
  expect(buildOutput).toContain('"Embargoed" appears with the first deploy on or after 1 March 2999.');
  const built = (path) => readFile(join(root, 'dist/site', path), 'utf8');

  const page = parse(await built('blog/brand-new/index.html'));
  expect(page.querySelector('h1').text).toBe('A brand-new guide');
  expect(page.querySelector('article').text).toContain('4 March 2025 · 7 min read');
  expect(page.querySelector('article nav a').getAttribute('href')).toBe('#first-steps');
  expect(await built('previews/blog/brand-new.png')).toContain('PNG');
  for (const path of ['blog/index.html', 'resources/index.html', 'sitemap.xml', 'feed.xml']) {
    expect(await built(path)).toContain('/blog/brand-new');
  }

  const pictured = parse(await built('blog/pictured/index.html'));
  expect(pictured.querySelector('article').text).toContain('By Asha Rao');
  expect(pictured.querySelector('article img').attributes).toMatchObject({
    alt: 'A desk',
    src: expect.stringMatching(/\.webp$/),
  });
  const preview = new URL(pictured.querySelector('meta[property=og:image]').getAttribute('content')).pathname;
  expect(await sharp(join(root, 'dist/site', preview)).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1200,
    height: 630,
  });

  expect(parse(await (await fetch(`${site.url}/new-careers`)).text()).querySelector('main').text).toMatch(
    /Careers.*Read our plan\./,
  );
  expect(await built('sitemap.xml')).toContain('/new-careers<');
  expect(scriptBytes(join(root, 'dist/site'), '/new-careers')).toBeLessThan(135_000);
  for (const path of ['/embargoed-page', '/blog/embargoed'])
    expect((await fetch(site.url + path)).status).toBe(404);
  const traces = (await filesUnder(root, 'dist')).filter((file) =>
    /embargoed/i.test(file + readFileSync(join(root, file), 'latin1')),
  );
  expect(traces).toEqual([]);

  const homeScripts = parse(await built('index.html')).querySelectorAll(
    'script[src], link[rel=modulepreload]',
  );
  expect(homeScripts.length).toBeGreaterThan(0);
  for (const { attributes } of homeScripts)
    expect(await built(attributes.src ?? attributes.href)).not.toContain('brand-new');

  const everything = await loadContent('full');
  const index = JSON.stringify(builtSearch(join(root, 'dist/site')));
  expect(index).toContain('"path":"/blog/brand-new"');
  expect(index).toContain('"path":"/new-careers"');
  const sampleTexts = everything.entries
    .flatMap(({ data }) => [...records(data)].filter(({ record }) => record.sample === true))
    .flatMap(({ record }) => Object.values(record))
    .filter((value) => typeof value === 'string' && value.length > 40);
  expect(
    sampleTexts.filter((text) => index.includes(text)),
    'no sample is found by the live search',
  ).toEqual([]);

  const { stats } = dataOf(everything, 'testimonials');
  const shown = parse(await built('testimonials/index.html')).querySelectorAll('main dd');
  expect(
    shown.map(({ text }) => text),
    'only confirmed figures go live',
  ).toEqual(stats.filter(({ confirm, sample }) => !confirm && !sample).map(({ value }) => value));

  // The build has checked that no link to a report is left.
  expect(await built('resources/index.html')).not.toContain('id="reports"');
});

test.describe('training', () => {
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

    test('the calendar files are served, and an enquiry names its course', async ({
      page,
      site,
      request,
    }) => {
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
});
