import { htmlOf } from '../support/built-site.ts';
import { expect, notifications, test, visit } from './support/fixtures.ts';

test.use({ viewport: { width: 360, height: 720 } });

const piecesWaiting = (page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('body *')].filter(
        (element) => getComputedStyle(element).contentVisibility === 'auto',
      ).length,
  );

test('a phone whose scripts never come draws every section as it is scrolled to', async ({ page }) => {
  await page.route('**/assets/*.js', () => {});
  await page.goto('/', { waitUntil: 'commit' });
  await page.getByRole('contentinfo').waitFor({ state: 'attached' });
  expect(await piecesWaiting(page)).toBeGreaterThan(5);
  for (const heading of await page.locator('main h2:not(.sr-only)').all()) {
    await heading.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await expect
      .poll(() => heading.evaluate((element) => element.checkVisibility({ contentVisibilityAuto: true })))
      .toBe(true);
  }
});

test('the whole page is laid out by the time it has hydrated, and so is the next', async ({ page }) => {
  await visit(page, '/');
  expect(await piecesWaiting(page)).toBe(0);
  await page.getByRole('contentinfo').locator('a[href="/about"]').click();
  await expect(page).toHaveURL('/about');
  expect(await piecesWaiting(page)).toBe(0);
});

for (const path of ['/', '/blog/zero-trust-2024', '/services/penetration-testing']) {
  test(`a reload far down ${path} comes back to the same words, without waiting for the app`, async ({
    page,
  }) => {
    await visit(page, path);
    const heading = page.locator('main h2').nth(-3);
    await heading.evaluate(async (element) => {
      element.scrollIntoView({ block: 'center' });
      await new Promise((done) => addEventListener('scrollend', done));
    });
    const top = async () => Math.round((await heading.boundingBox()).y);
    const before = await top();

    await page.reload();
    await notifications(page).waitFor({ state: 'attached' });
    expect(await top()).toBe(before);

    // The browser gets to look for the place first, among estimated heights.
    await page.route('**/assets/entry-*.js', (route) => setTimeout(() => route.continue(), 500));
    await page.route('**/assets/start-app-*.js', () => {});
    await page.reload({ waitUntil: 'commit' });
    await page.getByRole('contentinfo').waitFor({ state: 'attached' });
    await expect.poll(() => piecesWaiting(page)).toBe(0);
    await expect.poll(top).toBe(before);
  });
}

test('dates keep their prerendered text without Intl, and a link to them gives the same', async ({
  page,
}) => {
  const list = '/resources';
  await page.addInitScript(() => {
    window.datesFormatted = 0;
    const counting = {
      construct: (target, values) => {
        window.datesFormatted++;
        return new target(...values);
      },
      apply: (target, self, values) => {
        window.datesFormatted++;
        return target.apply(self, values);
      },
    };
    Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, counting);
    Date.prototype.toLocaleDateString = new Proxy(Date.prototype.toLocaleDateString, counting);
  });
  const prerendered = [...htmlOf(list).matchAll(/<time[^>]*>([^<]+)</g)].map(([, text]) => text);
  expect(prerendered).not.toEqual([]);

  await visit(page, list);
  await expect(page.locator('time')).toHaveText(prerendered);
  expect(await page.evaluate(() => window.datesFormatted)).toBe(0);

  await visit(page, '/about');
  await page.getByRole('contentinfo').locator(`a[href="${list}"]`).click();
  await expect(page.locator('time')).toHaveText(prerendered);
  expect(await page.evaluate(() => window.datesFormatted)).toBeGreaterThan(0);
});
