import { createServer } from 'node:http';
import { listen } from '#lambda/local/listen.ts';
import { htmlOf } from '../support/built-site.ts';
import { expect, test, visit } from './support/fixtures.ts';

const phone = { width: 390, height: 844 };

test.use({ viewport: phone });

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

async function mostElementsRestyled(browser, page, change) {
  await painted(page);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await change();
  await painted(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents.flatMap(({ name, args }) =>
    name === 'UpdateLayoutTree' ? args.elementCount : [],
  );
  expect(restyled).not.toEqual([]);
  return Math.max(...restyled);
}

test('choosing an answer restyles the options, not the page', async ({ browser, page }) => {
  await visit(page, '/cyber-quiz');
  await page.getByRole('radio').first().check();
  expect(await mostElementsRestyled(browser, page, () => page.keyboard.press('ArrowDown'))).toBeLessThan(25);
});

test('adding an element restyles that element, not all that is inside the one before it', async ({
  browser,
  page,
}) => {
  await visit(page, '/services');
  const add = () =>
    page.evaluate(() => {
      for (const parent of document.querySelectorAll('main section > div'))
        parent.append(document.createElement('div'));
    });
  expect(await mostElementsRestyled(browser, page, add)).toBeLessThan(25);
});

test('the flags that the frame sets on the body restyle what they concern, not the page', async ({
  browser,
  page,
}) => {
  await visit(page, '/services');
  for (const flag of ['data-play-stage', 'data-menu-open']) {
    const set = () =>
      page.evaluate((name) => {
        document.body.setAttribute(name, '');
        // So that there is a restyling to count.
        document.body.append(document.createElement('div'));
      }, flag);
    expect(await mostElementsRestyled(browser, page, set), flag).toBeLessThan(25);
  }
});

test('an address with # opens at its place, with the scripts or before them', async ({ page }) => {
  await visit(page, '/services');
  const id = await page.locator('main section[id]').last().getAttribute('id');
  await page.goto('/');
  await visit(page, `/services#${id}`);
  await expect(page.locator(`#${id} h2`)).toBeInViewport();

  await page.goto('/');
  // The scripts never arrive.
  await page.route('**/assets/*.js', () => {});
  await page.goto(`/services#${id}`, { waitUntil: 'commit' });
  await expect(page.locator(`#${id} h2`)).toBeInViewport();
});

for (const connection of ['stalls', 'drops']) {
  test(`a page is readable as far as it came when the connection ${connection}`, async ({ browser }) => {
    const html = htmlOf('/services');
    const cut = html.indexOf('</h2>', html.indexOf('<section', html.indexOf('<main'))) + 200;
    const responses = [];
    const line = await listen(
      createServer(({ url }, response) => {
        if (url !== '/') return void response.writeHead(404).end();
        response.writeHead(200, { 'Content-Type': 'text/html' }).write(html.slice(0, cut));
        responses.push(response);
      }),
    );
    const page = await browser.newPage({ viewport: phone });
    try {
      await page.goto(line.url, { waitUntil: 'commit' });
      if (connection === 'drops') {
        // Once the browser has read what came: it throws away the unread part of a response that fails.
        await page.locator('main section h2').first().waitFor({ state: 'attached' });
        const failure = page.waitForEvent('requestfailed', (request) => request.isNavigationRequest());
        responses[0].destroy();
        await failure;
      }
      const isDrawn = () =>
        [...document.querySelectorAll('main section h2')]
          .at(-1)
          ?.checkVisibility({ contentVisibilityAuto: true }) &&
        performance.getEntriesByName('first-contentful-paint').length > 0;
      await expect.poll(() => page.evaluate(isDrawn)).toBe(true);
    } finally {
      await page.close();
      await line.close();
    }
  });
}
