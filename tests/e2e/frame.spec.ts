import { needsShippedContent } from '../support/shipped-content.ts';
import { bar, expect, expectAccessible, notifications, test, visit } from './support/fixtures.ts';

async function raiseToast(page) {
  await visit(page, '/security-assessment');
  await page.locator('button[type=submit]').click();
  return notifications(page).getByRole('listitem');
}

test.describe('the More menu', () => {
  needsShippedContent(test);
  const trigger = (page) => page.getByRole('button', { name: 'More' });
  const firstItem = (page) => page.locator('#more-menu a').first();

  test('opens on hover, stays for a click 250 ms later, and closes on a click outside', async ({ page }) => {
    await visit(page, '/');
    await trigger(page).hover();
    await expect(firstItem(page)).toBeVisible();
    await page.mouse.move(5, 500);
    await expect(firstItem(page)).toBeHidden();

    await trigger(page).hover();
    await page.waitForTimeout(250);
    await trigger(page).click();
    await expect(trigger(page)).toHaveAttribute('aria-expanded', 'true');
    await expectAccessible(page);
    await page.mouse.click(5, 500);
    await expect(firstItem(page)).toBeHidden();
  });

  test('works by keyboard', async ({ page }) => {
    await visit(page, '/');
    await trigger(page).press('Enter');
    await page.keyboard.press('ArrowDown');
    await expect(firstItem(page)).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(firstItem(page)).toBeHidden();
    await expect(trigger(page)).toBeFocused();
  });
});

test.describe('the mobile menu', () => {
  test.use({ viewport: { width: 390, height: 844 } });
  const trigger = (page) => page.getByRole('button', { name: 'Menu' });
  const menu = (page) => page.getByRole('navigation', { name: 'Menu' });

  test('closes on Escape, on any choice and on widening', async ({ page }) => {
    await visit(page, '/contact');
    await trigger(page).click();
    await expect(page.locator('body')).toHaveCSS('overflow', 'hidden');
    await expectAccessible(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await expect(menu(page)).toBeHidden();
    await expect(trigger(page)).toBeFocused();

    await trigger(page).click();
    await menu(page).getByRole('link', { name: 'Get Protected' }).click();
    await expect(menu(page)).toBeHidden();

    await trigger(page).click();
    await menu(page).getByRole('link', { name: 'Free Audit' }).click();
    await expect(page.getByRole('main')).toBeFocused();

    await trigger(page).click();
    await page.setViewportSize({ width: 1100, height: 844 });
    await expect(page.locator('[inert]')).toHaveCount(0);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(trigger(page)).toHaveAttribute('aria-expanded', 'false');
  });

  test('shows Contact and the 24/7 line at once, also sideways, and ends with the legal pages', async ({
    page,
  }) => {
    needsShippedContent(test);
    await page.setViewportSize({ width: 720, height: 360 });
    await visit(page, '/about');
    await trigger(page).click();
    const links = menu(page).getByRole('link');
    await expect(links.filter({ hasText: 'Contact' }).first()).toBeInViewport({ ratio: 1 });
    await expect(menu(page).locator('a[href^="tel:"]')).toBeInViewport({ ratio: 1 });
    expect((await links.allTextContents()).slice(-2)).toEqual(['Privacy Policy', 'Terms of Services']);
  });

  test('stays open when a toast is clicked', async ({ page }) => {
    const toast = await raiseToast(page);
    await trigger(page).click();
    await toast.click();
    await expect(menu(page)).toBeVisible();
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });
    test('still opens and leads on', async ({ page }) => {
      await page.goto('/');
      await bar(page).getByLabel('Menu').first().click();
      await menu(page).getByRole('link', { name: 'Free Audit' }).click();
      await expect(page).toHaveURL('/security-assessment');
    });
  });
});

test('the bar fits on one line from 1024 px', async ({ page }) => {
  await visit(page, '/');
  // 15 px less than each breakpoint allows, for a scrollbar.
  await page.evaluate(() => document.querySelector('header').style.setProperty('right', '15px'));
  for (const width of [1024, 1280, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.locator('header > div').evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  }
});

test('the bar shows what the name leaves room for, and nothing overlaps', async ({ page }) => {
  needsShippedContent(test);
  await visit(page, '/about');
  const logo = bar(page).locator('a[href="/"]').first();
  const wordsAt = async (width, logoWidth) => {
    await page.setViewportSize({ width, height: 800 });
    await logo.evaluate((link, pixels) => link.style.setProperty('width', `${pixels}px`), logoWidth);
    return page.locator('.bar-actions').evaluate((room) => {
      const shown = [...room.querySelectorAll('a')].filter((link) => link.checkVisibility());
      if (shown[0].getBoundingClientRect().left < room.getBoundingClientRect().left) return 'overlap';
      return shown.filter((link) => link.offsetWidth > 50).map((link) => link.firstChild.data ?? link.title);
    });
  };
  expect(await wordsAt(360, 130)).toEqual(['Emergency']);
  expect(await wordsAt(1366, 176)).toEqual(['Emergency', 'Schedule a Call', 'Free Audit', 'Get Protected']);
  for (const width of [320, 345, 360, ...Array.from({ length: 36 }, (_, step) => 1024 + 8 * step)])
    expect(await wordsAt(width, 176), `at ${width} px`).not.toBe('overlap');
});

test('the bar keeps its controls on screen with any number of links or large text, and off paper', async ({
  page,
  context,
}) => {
  needsShippedContent(test);
  const expectWhole = (part) => expect(part).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1024, height: 800 });
  await visit(page, '/about');
  const links = bar(page).locator('.bar-links > li:not(:last-child)');
  await links.evaluateAll((all) => all[0].before(...all.slice(3).map((link) => link.cloneNode(true))));
  await expectWhole(bar(page).getByRole('link', { name: 'Get Protected' }));
  await page.getByRole('button', { name: 'More' }).hover();
  await expectWhole(page.locator('#more-menu'));
  await links.evaluateAll((all) => {
    for (const link of all.slice(1)) link.remove();
  });
  await page.getByRole('button', { name: 'More' }).hover();
  await expectWhole(page.locator('#more-menu'));

  await page.setViewportSize({ width: 360, height: 720 });
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expectWhole(bar(page).getByRole('button', { name: 'Menu' }));
  await expectWhole(bar(page).getByRole('link', { name: 'Emergency', exact: true }));

  await page.emulateMedia({ media: 'print' });
  await expect(bar(page).getByRole('link')).toHaveCount(1);
});

test('the skip link comes first and leads to the content', async ({ page }) => {
  await visit(page, '/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('Alt+T moves to the notifications', async ({ page }) => {
  await (await raiseToast(page)).waitFor();
  await page.keyboard.press('Alt+KeyT');
  await expect(notifications(page).getByRole('list')).toBeFocused();
});

test('a footer link to the open page moves the focus to its content', async ({ page }) => {
  await visit(page, '/contact');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Contact form' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
});

test('a menu opened before its machine has loaded stays open, and then obeys it', async ({ page }) => {
  let opened = () => {};
  const isOpened = new Promise((resolve) => {
    opened = resolve;
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.route(/assets\/lazy-parts-/, (route) => isOpened.then(() => route.continue()));
  await page.goto('/services', { waitUntil: 'domcontentloaded' });
  await bar(page).locator('summary').click();
  opened();
  await expect(page.getByRole('button', { name: 'Menu', expanded: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Menu' })).toBeHidden();
});
