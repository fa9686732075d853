import { contact, referencePattern } from '../support/leads.ts';
import { savedBrief } from '../support/saved-brief.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, notifications, test, visit } from './support/fixtures.ts';
import { leadForm } from './support/lead-form.ts';
import { reloadSlowly } from './support/slow-script.ts';

needsShippedContent(test);
test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });

/** Once two frames have passed, so that a late scroll would show. */
const place = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return Math.round(scrollY);
  });
const seePlace = (page, top) => expect.poll(() => place(page)).toBe(top);

async function follow(page, link) {
  const title = await page.title();
  await link.click();
  await expect(page).not.toHaveTitle(title);
  await expect(page.getByRole('main')).toBeFocused();
}
const goHome = (page) => follow(page, page.getByRole('banner').locator('a[href="/"]').first());

async function reload(page) {
  await page.reload();
  await notifications(page).waitFor({ state: 'attached' });
}

test('a link from far down a page opens the scoping at its top, and Back returns to the link', async ({
  page,
}) => {
  await visit(page, '/services/penetration-testing');
  const link = page.locator('main a[href^="/scope"]').last();
  await link.scrollIntoViewIfNeeded();
  const atLink = await place(page);
  expect(atLink).toBeGreaterThan(2000);
  await follow(page, link);
  await expect.poll(() => page.evaluate(() => history.state.scopingStep)).toBe('why');
  await seePlace(page, 0);
  await page.goBack();
  await seePlace(page, atLink);
});

test('an outcome that has been seen stays put when the form is opened again', async ({ page }) => {
  await visit(page, '/contact');
  await leadForm(page).fill(contact);
  await leadForm(page).submit();
  await expect(page.getByText(referencePattern)).toBeInViewport();
  await goHome(page);
  await follow(page, page.getByRole('contentinfo').getByRole('link', { name: 'Contact form' }));
  await expect(page.getByText(referencePattern)).toBeVisible();
  expect(await place(page)).toBe(0);
  await reload(page);
  expect(await place(page)).toBe(0);
  await expect(page.locator('main :focus')).toHaveCount(0);
});

test('a link to a place on its own page leads there every time, with the focus', async ({ page }) => {
  await visit(page, '/services/digital-forensics');
  const link = page.getByRole('link', { name: 'What to do in the first hour', exact: true }).first();
  for (const press of [() => link.tap(), () => link.tap(), () => link.press('Enter')]) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForTimeout(500);
    await press();
    await expect(page.locator('#first-hour h2')).toBeInViewport();
    await expect(page.locator('#first-hour')).toBeFocused();
  }
});

test('Back and a reload return to the unfolded answers, and a new visit starts as written', async ({
  page,
}) => {
  const unfolded = () => page.locator('main details').evaluateAll((folds) => folds.map(({ open }) => open));
  await visit(page, '/services/penetration-testing');
  const atFirst = await unfolded();
  for (let count = 0; count < 6; count++) await page.locator('main summary').nth(count).click();
  const left = await place(page);
  const asLeft = await unfolded();
  expect(asLeft.slice(0, 6)).toEqual(atFirst.slice(0, 6).map((isOpen) => !isOpen));
  for (const comeBack of [() => goHome(page).then(() => page.goBack()), () => reload(page)]) {
    await comeBack();
    await expect.poll(unfolded).toEqual(asLeft);
    await seePlace(page, left);
  }
  await goHome(page);
  await follow(page, page.locator('main a[href="/services/penetration-testing"]').first());
  expect(await unfolded()).toEqual(atFirst);
});

test('a reload returns to a place in saved work that the prerendered page is too short for', async ({
  page,
}) => {
  await page.addInitScript(
    (record) => sessionStorage.setItem('everybit:scoping', record),
    JSON.stringify(savedBrief),
  );
  await visit(page, '/scope');
  await expect(page.locator('main :focus')).toHaveCount(0);
  await page.getByLabel('Phone').scrollIntoViewIfNeeded();
  const left = await place(page);
  await reload(page);
  await seePlace(page, left);
});

test.describe('while a reloaded page waits for its scripts', () => {
  /** Returns the place that was left, in a page that is taller than its prerendered markup. */
  async function reloadUnfolded(page, meanwhile) {
    await visit(page, '/services/penetration-testing');
    for (const fold of (await page.locator('main summary').all()).slice(0, 6)) await fold.click();
    const left = await place(page);
    await reloadSlowly(page, async () => {
      await expect.poll(() => place(page)).toBeGreaterThan(0);
      await page.getByRole('contentinfo').waitFor({ state: 'attached' });
      await meanwhile();
    });
    return left;
  }

  test('the browser may put it anywhere, and the view that was left returns', async ({ page }) => {
    // As Chromium does now and then, when it looks for the old place in markup that has not all come.
    await seePlace(page, await reloadUnfolded(page, () => page.evaluate(() => scrollTo(0, 1500))));
  });

  test('a tap on its text, or a key that does nothing alone, loses no place', async ({ page }) => {
    const left = await reloadUnfolded(page, async () => {
      await page.touchscreen.tap(4, 400);
      await page.keyboard.press('Alt');
      await page.evaluate(() => scrollTo(0, 1500));
    });
    await seePlace(page, left);
  });

  test('a visitor who scrolls to its top stays there', async ({ page }) => {
    await reloadUnfolded(page, async () => {
      await page.mouse.wheel(0, -20_000);
      await seePlace(page, 0);
    });
    expect(await place(page)).toBe(0);
  });
});

test('a link fills the subject, until the visitor has edited it', async ({ page }) => {
  const subject = leadForm(page).field('Subject');
  async function askAbout(service) {
    await follow(page, page.getByRole('contentinfo').locator(`a[href="/services/${service}"]`));
    await follow(page, page.locator('main a[href^="/contact?subject="]').first());
  }
  await visit(page, '/terms');
  await askAbout('devsecops');
  await askAbout('web3-security');
  await expect(subject).toHaveValue(/^Web3[^:]*$/);
  const edited = `${await subject.inputValue()} for our exchange`;
  await subject.fill(edited);
  await askAbout('devsecops');
  await expect(subject).toHaveValue(edited);
});
