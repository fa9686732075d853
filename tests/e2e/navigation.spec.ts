import { bar, expect, expectAccessible, test, visit } from './support/fixtures.ts';

const scrollY = (page) => page.evaluate(() => Math.round(window.scrollY));

test('navigation preloads, stays in the document, starts at the top, and Back keeps the place', async ({
  page,
}) => {
  await visit(page, '/');
  await page.evaluate(() => {
    window.sameDocument = true;
    scrollTo(0, 900);
  });
  const link = bar(page).getByRole('link', { name: 'Get Protected' });
  await Promise.all([page.waitForRequest(/assets\/contact-.*\.js/), link.hover()]);
  await link.click();

  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveTitle(/^Contact/);
  await expect(page.locator('head title')).toHaveCount(1);
  await expect(link).toHaveAttribute('aria-current', 'page');
  expect([await scrollY(page), await page.evaluate(() => window.sameDocument)]).toEqual([0, true]);
  await page.goBack();
  await expect.poll(() => scrollY(page)).toBe(900);
});

test('a # link scrolls to its place, and again after scrolling away', async ({ page }) => {
  await visit(page, '/');
  const link = page.locator('main a[href*="#"]').first();
  test.skip((await link.count()) === 0);
  const href = await link.getAttribute('href');
  const target = page.locator(href.slice(href.indexOf('#')));
  await link.click();
  await expect(target).toBeInViewport();

  const again = page.locator(`a[href$="${href.slice(href.indexOf('#'))}"]`).first();
  test.skip((await again.count()) === 0);
  await again.click();
  await expect(target).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 0));
  await again.click();
  await expect(target).toBeInViewport();
});

test('hydration leaves a reader where they have scrolled to', async ({ page }) => {
  await page.addInitScript(() =>
    document.addEventListener('readystatechange', () => scrollTo(0, 700), { once: true }),
  );
  await visit(page, '/');
  expect(await scrollY(page)).toBe(700);
});

test('a link pressed the moment the bar hydrates, before the page has, works without an error', async ({
  page,
  context,
}) => {
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('header button[aria-label=Menu]')) return;
      observer.disconnect();
      document.querySelector('header a[href="/contact"]').click();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await page.goto('/services');
  await expect(page.getByLabel('Subject')).toBeVisible();
});

for (const path of ['/no/such/page', '/services/no-such-service']) {
  test(`${path} is a 404 that logs its path and leads home`, async ({ page, problems }) => {
    problems.allow(/status of 404/);
    const logged = page.waitForEvent('console', (message) => message.text().includes(`no page at ${path}`));
    expect((await visit(page, path)).status()).toBe(404);
    await logged;
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops! Page not found');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Return to Home' }).click();
    await expect(page).toHaveURL('/');
  });
}

test.describe('a page whose code has gone', () => {
  test.beforeEach(({ problems }) => problems.allow(/status of 404|could not be loaded/));

  async function openContact(page, isGone) {
    await visit(page, '/');
    const loads = [];
    page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
    await page.route(/assets\/contact-.*\.js/, (route) =>
      isGone(loads) ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await bar(page).getByRole('link', { name: 'Get Protected' }).click();
    return loads;
  }

  test('recovers by reloading once', async ({ page }) => {
    const loads = await openContact(page, (soFar) => soFar.length === 0);
    await expect(page.getByLabel('Subject')).toBeVisible();
    expect(loads).toHaveLength(1);
  });

  test('shows the error view if that does not help', async ({ page }) => {
    const loads = await openContact(page, () => true);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Unexpected Application Error!');
    await expect(page.getByRole('main')).toContainText('could not be loaded');
    expect(loads).toHaveLength(1);
  });
});
