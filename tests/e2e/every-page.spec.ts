import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path/posix';
import { hosting } from '../support/built-site.ts';
import { scriptsOf } from '../support/script-bytes.ts';
import { expect, expectAccessible, test, visit } from './support/fixtures.ts';
import { sweptUnless } from './support/sweep.ts';

/** The frame's lazy parts, and all that they import. */
const afterHydration = new Set(
  readdirSync('dist/site/assets').filter((file) => file.startsWith('lazy-parts-')),
);
for (const file of afterHydration) {
  const code = readFileSync(`dist/site/assets/${file}`, 'utf8');
  for (const [, imported] of code.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) afterHydration.add(imported);
}

const widths = [320, 390, 768, 1024, 1440, 1920];

/** Runs in the page: text that sticks out of the window, or lies on other text. */
function findLayoutFaults() {
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`The page is ${scrollWidth} px wide`);

  const isForScreenReaders = (element) =>
    Boolean(element) &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isForScreenReaders(element.parentElement));
  const pieces = [];
  const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    const isSeen =
      parent.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !isForScreenReaders(parent);
    if (!data.trim() || !isSeen) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const scrolls = parent.closest('[tabindex="0"]')?.matches('[class*=overflow], pre');
    for (const box of range.getClientRects()) if (!scrolls && box.width > 1) pieces.push({ data, box });
  }

  // A glyph box is taller than its ink, so tight headings share a little of it.
  const core = ({ top, bottom, height }) => [top + height / 4, bottom - height / 4];
  for (const [index, { data, box }] of pieces.entries()) {
    if (box.left < -1 || box.right > clientWidth + 1) faults.push(`"${data}" is cut off`);
    const [top, bottom] = core(box);
    const under = pieces.slice(index + 1).find(({ box: other }) => {
      const [otherTop, otherBottom] = core(other);
      return (
        top < otherBottom && otherTop < bottom && box.left < other.right - 2 && other.left < box.right - 2
      );
    });
    if (under) faults.push(`"${data}" overlaps "${under.data}"`);
  }
  return faults;
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** The pages of one folder are of one kind, and each page at the top is its own. */
const kindOf = (route) => (dirname(route) === '/' ? route : `${dirname(route)}/`);
const isFirstOfItsKind = (route) => route === hosting.routes.find((other) => kindOf(other) === kindOf(route));

for (const route of hosting.routes) {
  test(
    `${route} hydrates from what it preloads, fits every width and passes axe`,
    sweptUnless(isFirstOfItsKind(route)),
    async ({ page, context }) => {
      const scripts = [];
      page.on('request', (request) => request.url().endsWith('.js') && scripts.push(basename(request.url())));
      await page.addInitScript(() => {
        document.addEventListener(
          'readystatechange',
          () => Object.assign(window, { prerendered: document.querySelector('h1') }),
          { once: true },
        );
      });
      await visit(page, route);

      expect(
        await page.evaluate(() => window.prerendered.isConnected),
        'the prerendered markup was kept',
      ).toBe(true);
      const preloaded = scriptsOf('dist/site', route).map((file) => basename(file));
      expect(scripts.filter((file) => !preloaded.includes(file) && !afterHydration.has(file))).toEqual([]);

      for (const width of widths) {
        await page.setViewportSize({ width, height: 900 });
        expect(await page.evaluate(findLayoutFaults), `at ${width} px`).toEqual([]);
        await expect(
          page.getByRole('banner').getByRole('link', { name: 'Emergency', exact: true }),
        ).toBeInViewport();
        if (width === 390 || width === 1440) await expectAccessible(page);
      }
      expect(await context.cookies()).toEqual([]);
    },
  );
}

test('all that the home page fetches until idle is at most 260 kB', async ({ page }) => {
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/', { waitUntil: 'networkidle' });
  const sizes = await page.evaluate(() =>
    performance.getEntries().map(({ transferSize }) => transferSize ?? 0),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(100_000);
  expect(total).toBeLessThanOrEqual(260_000);
});
