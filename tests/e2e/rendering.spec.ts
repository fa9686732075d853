import { createServer } from 'node:http';
import { PassThrough } from 'node:stream';
import { listen } from '#lambda/local/listen.ts';
import { hosting, htmlOf } from '../support/built-site.ts';
import { expect, test, visit } from './support/fixtures.ts';

const phone = { width: 390, height: 844 };
const marker = 'id="first-screen-end"';

test.use({ viewport: phone });

test('every page marks the end of its opening block, once', () => {
  expect(hosting.routes.filter((route) => htmlOf(route).split(marker).length !== 2)).toEqual([]);
});

test('the first paint waits for the whole opening block, and for nothing after it', async ({ browser }) => {
  const html = htmlOf('/');
  const afterTitle = html.indexOf('</h1>');
  const afterBlock = html.indexOf('<section', html.indexOf(marker));
  const arriving = new PassThrough();
  arriving.write(html.slice(0, afterTitle));
  const slowLine = await listen(
    createServer(({ url }, response) => {
      if (url === '/') arriving.pipe(response.writeHead(200, { 'Content-Type': 'text/html' }));
      else response.writeHead(404).end();
    }),
  );
  const page = await browser.newPage({ viewport: phone });
  const paints = () => page.evaluate(() => performance.getEntriesByType('paint').length);
  try {
    await page.goto(slowLine.url, { waitUntil: 'commit' });
    await expect.poll(() => page.evaluate(() => Boolean(document.querySelector('h1')))).toBe(true);
    await page.waitForTimeout(700);
    expect(await paints()).toBe(0);

    arriving.write(html.slice(afterTitle, afterBlock));
    await expect.poll(paints).toBeGreaterThan(0);

    arriving.end(html.slice(afterBlock));
    await expect(page.locator('main section h2').first(), 'the rest needs no script').toBeVisible();
  } finally {
    await page.close();
    await slowLine.close();
  }
});

test('choosing an answer restyles the options, not the page', async ({ browser, page }) => {
  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await visit(page, '/cyber-quiz');
  await page.locator('#root[data-settled]').waitFor();
  await page.getByRole('radio').first().check();
  await painted();

  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.keyboard.press('ArrowDown');
  await painted();
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const restyled = traceEvents.flatMap(({ name, args }) =>
    name === 'UpdateLayoutTree' ? args.elementCount : [],
  );
  expect(restyled).not.toEqual([]);
  expect(Math.max(...restyled)).toBeLessThan(25);
});

test('a phone ends up with the whole page laid out, and an address with # at its place', async ({ page }) => {
  const stillWaiting = () =>
    page
      .locator('section, footer')
      .evaluateAll((all) => all.filter((one) => getComputedStyle(one).contentVisibility === 'auto').length);
  await visit(page, '/');
  await expect.poll(stillWaiting).toBe(0);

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
