import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { extractImages, extractText, getMeta } from 'unpdf';
import company from '#content/company.ts';
import { buildInputs } from '#scripts/setup/fingerprint.mjs';
import { contact } from '../support/leads.ts';
import { cameraMake, colourAt, phonePhoto } from '../support/photos.ts';
import { buildProject, copyProject } from '../support/project-copy.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { startSite } from '../support/site-process.ts';
import { bar, test as base, expect, expectAccessible, visit } from './support/fixtures.ts';

const name = 'Himalayan Watchtower Cyberworx';
const orange = [255, 138, 61];
const logoColour = [255, 0, 255];
const asModule = (data) => `export default ${JSON.stringify(data)};`;

/** The edits of docs/content.md that make the site the owner's, built and served. */
const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const members = [{ name: 'Asha Rao', role: 'Founder', bio: 'Leads.', image: '/team/Asha Rao.JPG' }];
      const root = await copyProject(buildInputs, {
        'content/company.ts': asModule({
          ...company,
          name,
          tagline: ['We watch,', 'You sleep'],
          logo: '/our logo.svg',
          brandColour: '#ff8a3d',
        }),
        'public/our logo.svg':
          '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" style="fill:#f0f"/></svg>',
        'public/team/Asha Rao.JPG': await phonePhoto(),
        'content/articles/office.mdx':
          '---\ntitle: Our office\ncategory: News\ndate: 2026-01-05\nexcerpt: A look.\nreadTime: 1\n---\n\n![Asha at work](/team/Asha Rao.JPG)\n',
        'content/about.ts': readFileSync('content/about.ts', 'utf8').replace(
          'export default',
          `about.team.members = ${JSON.stringify(members)};\n$&`,
        ),
      });
      await buildProject(root, 'full', { LIVE_CHECKS: 'off' });
      const site = await startSite({}, { command: join(root, 'dist/server/everybit-site.mjs') });
      const files = readdirSync(join(root, 'dist/site'), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name));
      await use({ ...site, files });
      await site.stop();
      await rm(root, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

// One worker, so one build.
test.describe.configure({ mode: 'default' });
needsShippedContent(test);

const oldName = /every ?bit(?!:)|\bEB-/gi;
const pdfOf = (file) => new Uint8Array(readFileSync(file));

test('no page, script, feed, PDF or mail has a trace of the old name', async ({ site, request }) => {
  const texts = site.files
    .filter((file) => /\.(html|js|json|xml|txt|svg)$/.test(file) && !/estimate/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8')]);
  for (const file of site.files.filter((file) => file.endsWith('.pdf'))) {
    const text = JSON.stringify([await extractText(pdfOf(file)), (await getMeta(pdfOf(file))).info]);
    expect(text).toContain(name);
    texts.push([file, text]);
  }
  const { reference } = await (await request.post('/api/send-contact-email', { data: contact })).json();
  expect(reference).toMatch(/^HWC-/);
  const plainForm = await request.post('/api/send-contact-email', { form: contact });
  expect(await site.inbox()).toHaveLength(2);
  texts.push(['mail', JSON.stringify(await site.inbox())], ['answer page', await plainForm.text()]);

  // A file's name holds a hash, which may spell anything.
  const traces = texts.flatMap(([where, text]) =>
    (text.replace(/[\w-]+\.(js|css|svg|woff2)\b/g, '').match(oldName) ?? []).map(
      (trace) => `${where}: ${trace}`,
    ),
  );
  expect(traces).toEqual([]);
});

test('a draft from before the rename still opens', async ({ page }) => {
  await page.addInitScript(() => {
    const draft = { version: 1, key: 'k', values: { name: 'Asha' }, prefilled: {} };
    sessionStorage.setItem('everybit:draft:contact', JSON.stringify(draft));
  });
  await visit(page, '/contact');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Asha');
});

test('a name of 30 characters fits the bar at every width', async ({ page }) => {
  expect(name).toHaveLength(30);
  await visit(page, '/about');
  for (const width of [320, 360, 414, 640, 768, 1023, 1024, 1100, 1279, 1280, 1366, 1440, 1536, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(bar(page).getByText(name)).toBeVisible();
    const misfits = await bar(page).evaluate((header) => {
      const items = [...header.querySelectorAll('a:not([href="#main"]), button')].filter((item) =>
        item.checkVisibility(),
      );
      const linesOf = (item) => {
        const words = document.createTreeWalker(item, NodeFilter.SHOW_TEXT).nextNode();
        const range = new Range();
        if (words) range.selectNode(words);
        return range.getClientRects().length;
      };
      return items
        .filter((item, index) => {
          const { left, right, bottom } = item.getBoundingClientRect();
          const overlaps = left < (items[index - 1]?.getBoundingClientRect().right ?? 0) - 1;
          return (
            overlaps ||
            right > innerWidth ||
            bottom > header.offsetHeight ||
            linesOf(item) > (index === 0 ? 2 : 1)
          );
        })
        .map((item) => item.textContent);
    });
    expect(misfits, `at ${width} px`).toEqual([]);
  }
  for (const action of ['Schedule a Call', 'Free Audit'])
    await expect(bar(page).getByRole('link', { name: action })).toBeVisible();
});

test('the logo and the colour reach the pages, icons, previews and PDFs', async ({ page, request, site }) => {
  await visit(page, '/about');
  await expect(bar(page).getByRole('link', { name: 'Get Protected' })).toHaveCSS(
    'background-color',
    `rgb(${orange.join(', ')})`,
  );
  expect(await colourAt(await bar(page).locator('img').screenshot(), 0.5, 0.5)).toEqual(
    logoColour.map((value) => expect.closeTo(value, -1.3)),
  );
  await expectAccessible(page);

  const bodyOf = async (path) => (await request.get(path)).body();
  for (const icon of ['/favicon.svg', '/apple-touch-icon.png', '/icon-512.png']) {
    expect(await colourAt(await bodyOf(icon), 0.5, 0.5), icon).toEqual(logoColour);
  }
  const preview = await sharp(await bodyOf('/previews/about.png'))
    .removeAlpha()
    .raw()
    .toBuffer();
  expect([logoColour, orange].map((colour) => preview.includes(Buffer.from([...colour, ...colour])))).toEqual(
    [true, true],
  );
  expect(await extractImages(pdfOf(site.files.find((file) => file.endsWith('.pdf'))), 1)).toMatchObject([
    { width: 512 },
  ]);
});

test('with live checks off, no page asks for a domain, and /tools says why', async ({ page }) => {
  for (const path of ['/', '/tools']) {
    await visit(page, path);
    await expect(page.getByRole('textbox')).toHaveCount(0);
  }
  await expect(page.getByRole('main')).toContainText('Live checks are switched off');
});

test('a right answer stays green', async ({ page }) => {
  await visit(page, '/cyber-quiz');
  await page.getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Submit Answer' }).click();
  const borders = () =>
    page
      .getByRole('radio')
      .evaluateAll((radios) =>
        radios.map((radio) => getComputedStyle(radio.closest('label') ?? radio).borderTopColor),
      );
  await expect.poll(borders).toContain('rgb(92, 242, 181)');
  await expect.poll(borders).not.toContain(`rgb(${orange.join(', ')})`);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 }, deviceScaleFactor: 3 });

  test('a phone’s photo is a light, upright portrait, and no file keeps its camera data', async ({
    page,
    request,
    site,
  }) => {
    for (const [path, selector, budget] of [
      ['/about', '#team img', 60_000],
      ['/blog/office', 'article img', 300_000],
    ]) {
      await visit(page, path);
      const image = page.locator(selector);
      await image.scrollIntoViewIfNeeded();
      for (const [attribute, value] of Object.entries({
        loading: 'lazy',
        width: /\d/,
        height: /\d/,
        srcset: /w, /,
      })) {
        await expect(image).toHaveAttribute(attribute, value);
      }
      await expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBeGreaterThan(0);
      const loaded = await request.get(await image.evaluate((element) => element.currentSrc));
      expect(loaded.headers()['content-type']).toBe('image/avif');
      expect((await loaded.body()).length).toBeLessThan(budget);
      const [red, , blue] = await colourAt(await loaded.body(), 0.9, 0.1);
      expect(red).toBeGreaterThan(blue);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    expect((await request.get('/team/Asha Rao.JPG')).headers()['content-type']).toBe('image/jpeg');
    expect(site.files.filter((file) => readFileSync(file).includes(cameraMake))).toEqual([]);
  });
});
