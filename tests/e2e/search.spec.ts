import { needsShippedContent } from '../support/shipped-content.ts';
import { bar, expect, expectAccessible, test, visit } from './support/fixtures.ts';
import { holdRequests } from './support/held-requests.ts';

needsShippedContent(test);

const combobox = (page) => page.getByRole('combobox', { name: 'Search this site' });
const listed = (page) => page.getByRole('list', { name: 'Search results' }).getByRole('link');

test('the keyboard alone finds a question, and lands on its open answer', async ({ page }) => {
  await visit(page, '/about');
  await page.keyboard.press('/');
  await expect(combobox(page)).toBeFocused();
  await page.keyboard.type('should you let us through firewall');
  const first = page.getByRole('option').first();
  await expect(first).toContainText('Penetration Testing');
  await expect(first.locator('mark').first()).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(combobox(page)).toHaveAttribute('aria-activedescendant', await first.getAttribute('id'));
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(page.getByText('Through the web application firewall, yes.')).toBeInViewport();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('clean report mean secure');
  await expect(first).toContainText('Does a clean report');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('details:focus')).toContainText('It means that we found no way in');
  await expect(page.getByText('It means that we found no way in')).toBeInViewport();
});

// The benchmark stops its clock at this frame.
test('the first frame after a key holds its results', async ({ page }) => {
  await visit(page, '/about');
  await page.keyboard.press('/');
  await combobox(page).fill('q');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Type at least two letters.');
  await combobox(page).evaluate((field) =>
    field.addEventListener('input', () =>
      requestAnimationFrame(
        () => (window.firstOption = document.querySelector('[role=option]')?.textContent),
      ),
    ),
  );
  await page.keyboard.insertText('uiz');
  await expect.poll(() => page.evaluate(() => window.firstOption)).toMatch(/quiz/i);
});

test('Escape gives the focus back, and a slash typed in a field stays there', async ({ page }) => {
  await visit(page, '/contact');
  await page.getByLabel('Subject').pressSequentially('24/7');
  await page.keyboard.press('Control+k');
  await expect(combobox(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Subject')).toBeFocused();
  await expect(page.getByLabel('Subject')).toHaveValue('24/7');
});

test('nothing is fetched before first use, and a query stays text in the browser', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit(page, '/search');
  expect(requests.filter((url) => /search-index|sayings|engine|matcher/.test(url))).toEqual([]);

  const query = '<img src=x> zqzq & #1';
  await page.getByRole('searchbox').fill(query);
  await expect(page.getByRole('status')).toContainText('Nothing found');
  await expect(page.getByRole('main').getByRole('link', { name: 'Ask us' })).toBeVisible();
  await expect.poll(() => new URL(page.url()).searchParams.get('q')).toBe(query);
  expect(requests.filter((url) => url.includes('zqzq'))).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 } });

  test('the address starts a search, and Back and reload keep what was typed', async ({ page }) => {
    await visit(page, `/search?${new URLSearchParams({ q: 'पैसे कट गए' })}`);
    await expect(listed(page).first()).toHaveAttribute('href', '/hi/emergency/money-lost');
    await expectAccessible(page);
    await listed(page).first().click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'hi-IN');
    await page.goBack();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en-IN');

    await page.getByRole('searchbox').fill('vapt');
    await listed(page)
      .filter({ hasText: /^Penetration Testing/ })
      .click();
    await expect(page).toHaveURL('/services/penetration-testing');
    await page.goBack();
    await expect(page).toHaveURL('/search?q=vapt');
    await page.reload();
    await expect(page.getByRole('searchbox')).toHaveValue('vapt');
    await expect(listed(page).first()).toBeInViewport();
  });

  test('the menu opens the dialog, whose Enter lists the results on the page', async ({ page }) => {
    await visit(page, '/about');
    await bar(page).getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('link', { name: 'Search this site' }).click();
    await expect(combobox(page)).toBeFocused();
    await page.keyboard.type('edr');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/search?q=edr');
    await expect(listed(page).first()).toContainText('Endpoint Detection');
  });

  test('typing shows five results, and all are a press away, also after Back and reload', async ({
    page,
  }) => {
    const showAll = page.getByRole('button', { name: /^Show all \d+ results$/ });
    await visit(page, '/about');
    await page.keyboard.press('/');
    await combobox(page).fill('testing');
    await expect(page.getByRole('option')).toHaveCount(5);
    const total = Number((await showAll.textContent()).match(/\d+/));
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(`5 of ${total} results`);
    await showAll.click();
    await expect(page).toHaveURL('/search?q=testing');
    await expect(listed(page)).toHaveCount(total);
    await listed(page).last().scrollIntoViewIfNeeded();
    await expect(listed(page).last()).toBeInViewport();
    await listed(page).last().click();
    await expect(page.getByRole('searchbox')).toBeHidden();
    await page.goBack();
    await expect(listed(page).nth(total - 1)).toBeInViewport();
    await page.reload();
    await expect(listed(page).nth(total - 1)).toBeInViewport();

    await page.getByRole('searchbox').fill('report');
    await expect(listed(page)).toHaveCount(5);
    await showAll.click();
    await expect(listed(page).nth(5)).toBeFocused();
    await expect(listed(page).nth(5)).toBeInViewport();
    await expect(showAll).toBeHidden();
  });

  test('a reload returns to the place in the results, however late the index comes', async ({ page }) => {
    const place = () => page.evaluate(() => Math.round(scrollY));
    await visit(page, '/search?q=testing');
    await expect(page.getByRole('status')).toHaveText(/^\d+ results$/);
    await listed(page).nth(12).scrollIntoViewIfNeeded();
    const left = await place();
    expect(left).toBeGreaterThan(1000);
    await page.route('**/search-index.json', (route) => setTimeout(() => route.continue(), 1500));
    await page.reload();
    await expect(listed(page).nth(12)).toBeInViewport();
    await expect.poll(place).toBe(left);
  });

  test('writing the query to the address moves nothing, and adds no step to Back', async ({ page }) => {
    const view = () => page.evaluate(() => ({ top: scrollY, steps: history.length }));
    await visit(page, '/search?q=testing');
    await listed(page).first().waitFor();
    await page.getByRole('searchbox').focus();
    await page.evaluate(() => scrollTo(0, 40));
    const before = await view();
    await page.getByRole('searchbox').fill('report ');
    await expect(page).toHaveURL('/search?q=report+');
    await page.waitForTimeout(500);
    expect(await view()).toEqual(before);
  });

  test('a result lands on its row, Back returns to the results, and Back again closes them', async ({
    page,
  }) => {
    await visit(page, '/about');
    await page.evaluate(() => scrollTo(0, 600));
    await page.keyboard.press('/');
    await combobox(page).fill('hipaa');
    await expect(page.getByRole('option').first()).toContainText('HIPAA');
    await expect(
      page.getByRole('dialog').getByRole('link', { name: 'call 1930', exact: true }),
    ).toBeInViewport();
    await page.getByRole('option').first().click();
    await expect(page.getByRole('rowheader', { name: 'HIPAA' })).toBeInViewport();
    await page.reload();
    await page.goBack();
    await expect(combobox(page)).toHaveValue('hipaa');
    await expect(page.getByRole('option').first()).toContainText('HIPAA');
    await page.goBack();
    await expect(combobox(page)).toBeHidden();
    await expect(page).toHaveURL('/about');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(600);
  });

  test('Escape leaves the search page’s query alone, and no step in the history', async ({ page }) => {
    await visit(page, '/about');
    await visit(page, '/search?q=vapt');
    await page.getByRole('searchbox').press('Escape');
    await page.keyboard.press('Control+k');
    await combobox(page).fill('quiz');
    await expect(page.getByRole('option').first()).toContainText(/quiz/i);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('searchbox')).toHaveValue('vapt');
    await expect(listed(page).first()).toContainText('Penetration Testing');
    await expect(page).toHaveURL('/search?q=vapt');
    await page.goBack();
    await expect(page).toHaveURL('/about');
  });

  test('the dialog lists all of the page’s own query, stays for a call, and leaves no step after a reload', async ({
    page,
  }) => {
    await visit(page, '/search');
    await page.getByRole('searchbox').fill('audit');
    await expect(listed(page)).toHaveCount(5);
    await expect(page).toHaveURL('/search?q=audit');
    await page.keyboard.press('Control+k');
    await combobox(page).fill('audit');
    await page.keyboard.press('Enter');
    await expect(listed(page).nth(5)).toBeAttached();

    await visit(page, '/about');
    await page.keyboard.press('/');
    await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
    await page
      .getByRole('dialog')
      .getByRole('link', { name: /Call 1930/ })
      .click();
    await expect(combobox(page)).toBeVisible();
    await page.reload();
    await expect.poll(() => page.evaluate(() => history.state.searchDialog)).toBeUndefined();
    await page.goBack();
    await expect(page).toHaveURL('/search?q=audit');
  });

  test('the guide takes a visitor’s own words, which enter no address and no storage', async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await visit(page, '/hi/emergency');
    expect(requests.filter((url) => /sayings|matcher/.test(url))).toEqual([]);
    const field = page.getByLabel('अपने शब्दों में बताएँ');
    await field.fill('zqzq insta id kisi ne chura li');
    const first = page.getByRole('list', { name: /^शायद/ }).getByRole('link').first();
    await first.waitFor();
    await field.press('Enter');
    await expect(first).toBeInViewport();
    await expectAccessible(page);
    await first.click();
    await expect(page).toHaveURL('/hi/emergency/account-taken-over');
    await page.goBack();
    await expect(field).toHaveValue('zqzq insta id kisi ne chura li');
    const kept = await page.evaluate(() =>
      JSON.stringify([location.href, history.state, sessionStorage, localStorage]),
    );
    expect(kept + requests).not.toContain('zqzq');
  });

  test('own words typed offline, before their machine has come, are kept and answered', async ({ page }) => {
    await visit(page, '/emergency');
    await page.locator('dialog[aria-label=Search]').waitFor({ state: 'attached' });
    await page.context().setOffline(true);
    const field = page.getByLabel('Tell us in your own words');
    await field.fill('my phone was');
    await expect(page.getByRole('main').getByRole('status')).toContainText('Pick the closest');
    await page.context().setOffline(false);
    await page.keyboard.type(' stolen');
    await expect(field).toHaveValue('my phone was stolen');
    const first = page
      .getByRole('list', { name: /^These may fit/ })
      .getByRole('link')
      .first();
    await expect(first).toHaveAttribute('href', '/emergency/lost-phone');
  });

  test('a tap aimed at a result does not open the one that the rest of the index put there', async ({
    page,
  }) => {
    const rest = await holdRequests(page, '**/rest.json');
    await page.goto('/search?q=firewall+rules');
    const { x, y } = await listed(page).first().boundingBox();
    const better = { path: '/better', name: 'Firewall rules', title: 'Firewall rules' };
    await page.waitForTimeout(400);
    // From within the page, since a tap from outside may take longer than a reaction does.
    const tapped = page.evaluate(
      ([clientX, clientY]) =>
        new Promise((done) => {
          new MutationObserver(() => {
            const link = document.elementFromPoint(clientX, clientY).closest('a');
            link.dispatchEvent(
              new MouseEvent('click', { clientX, clientY, detail: 1, bubbles: true, cancelable: true }),
            );
            done(link.pathname);
          }).observe(document.querySelector('[data-results]'), { childList: true });
        }),
      [x + 20, y + 20],
    );
    await (await rest.next()).fulfill({
      json: [{ ...better, sections: [{ heading: better.name, text: 'New.' }] }],
    });
    expect(await tapped).toBe('/better');
    await page.waitForTimeout(500);
    await expect(page).toHaveURL(/\/search\?/);
  });

  test('a tab whose release has left the host searches from a fresh page', async ({ page, problems }) => {
    problems.allow(/status of 404/);
    await visit(page, '/emergency');
    await page.route('**/assets/search-*/*.json', (route) => route.fulfill({ status: 404 }));
    await page.getByLabel('Tell us in your own words').fill('phone stolen');
    await expect(page.getByRole('main').getByRole('status')).toContainText('Pick the closest');
    await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();
    await page.keyboard.press('Control+k');
    await combobox(page).fill('vapt');
    const retry = page.getByRole('button', { name: 'Try again' });
    await retry.waitFor();
    await page.unrouteAll();
    await retry.click();
    await expect(listed(page).first()).toContainText('Penetration Testing');
  });

  test('the not-found page searches', async ({ page, problems }) => {
    problems.allow(/status of 404/);
    await visit(page, '/no-such-page');
    await page.getByRole('searchbox').fill('red team');
    await page.keyboard.press('Enter');
    await expect(listed(page).first()).toHaveAttribute('href', '/services/red-teaming');
  });
});
