import { readFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { writeInto } from '#scripts/build/site.ts';
import { filesUnder } from '#scripts/content/files.ts';
import { dataOf, loadContent } from '#scripts/content/load.ts';
import { records } from '#scripts/content/walk.ts';
import { buildInputs } from '#scripts/setup/fingerprint.mjs';
import { builtSearch } from '../site/built-search.ts';
import { phonePhoto } from '../support/photos.ts';
import { buildProject } from '../support/project-copy.ts';
import { scriptBytes } from '../support/script-bytes.ts';
import { startSite } from '../support/site-process.ts';
import { article, ownPage, savedOnWindows, scratchProject } from './support/project.ts';

test('one new file makes an article or a page, what waits leaves no trace, and deleted reports take their links', {
  timeout: 180_000,
}, async () => {
  const root = await scratchProject(buildInputs);
  await rm(join(root, 'content/reports'), { recursive: true, force: true });
  const text = article(
    { title: 'A brand-new guide', readTime: '7 min read' },
    '## First steps\n\nSome words.',
  );
  await writeInto(root, 'content/articles/brand-new.mdx', savedOnWindows(text));

  const more = {
    'content/pages/new-careers.mdx': ownPage('', 'Read [our plan](/blog/embargoed).'),
    'content/pages/embargoed-page.mdx': ownPage('draft: true', 'Embargoed words.'),
    'content/articles/embargoed.mdx': article({
      title: 'Embargoed',
      date: '2999-03-01',
      cover: '/embargoed.jpg',
    }),
    'content/articles/pictured.mdx': article({
      author: 'Asha Rao',
      cover: '/My Cover.jpg',
      coverAlt: 'A desk',
    }),
    'public/embargoed.jpg': await phonePhoto(),
    'public/My Cover.jpg': await phonePhoto(),
  };
  for (const [file, data] of Object.entries(more)) await writeInto(root, file, data);

  const { stderr } = await buildProject(root, 'live');
  expect(stderr).toContain('"Embargoed" appears with the first deploy on or after 1 March 2999.');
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

  const site = await startSite({}, { command: join(root, 'dist/server/everybit-site.mjs') });
  onTestFinished(site.stop);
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
