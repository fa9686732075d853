import { parse } from 'node-html-parser';
import sharp from 'sharp';
import company from '#content/company.ts';
import { pages } from '../site/declared-pages.ts';
import { hosting } from '../support/built-site.ts';
import { shown } from '../support/shown-content.ts';
import { expect, test } from './support/fixtures.ts';

const overview = shown('services-overview');

const { routes } = hosting;
const local = (url) => url.replace(company.siteUrl, '');
const sizeOf = (picture) =>
  sharp(picture)
    .metadata()
    .then(({ width, height }) => [width, height]);

function expectedTypes(path) {
  if (path === '/') return ['Organization'];
  const subject = path.startsWith('/blog/')
    ? ['BlogPosting']
    : path.startsWith('/services/')
      ? ['Service']
      : [];
  const courses = path === '/training' ? overview.training.tracks.map(() => 'Course') : [];
  return ['Organization', ...subject, ...courses, 'BreadcrumbList'];
}

test('every page has its own title, description, address, picture and structured data', async ({
  request,
}) => {
  const seen = { title: new Set(), description: new Set(), picture: new Set() };
  const indexed = [];
  for (const path of routes) {
    const head = parse(await (await request.get(path)).text()).querySelector('head');
    const meta = (selector) => head.querySelector(`meta[${selector}]`)?.getAttribute('content');
    expect(head.querySelector('link[rel=canonical]').getAttribute('href')).toBe(company.siteUrl + path);
    expect(meta('property="og:title"')).toBe(head.querySelector('title').text);
    expect(meta('property="og:description"')).toBe(meta('name="description"'));
    expect(meta('name="twitter:card"')).toBe('summary_large_image');

    const picture = await (await request.get(local(meta('property="og:image"')))).body();
    expect(await sizeOf(picture), path).toEqual([1200, 630]);
    const graph = JSON.parse(head.querySelector('script[type="application/ld+json"]').rawText)['@graph'];
    expect(graph.map((node) => node['@type'])).toEqual(expectedTypes(path));

    seen.title.add(meta('property="og:title"'));
    seen.description.add(meta('name="description"'));
    // A translation shows the picture of its English twin.
    const twin = head.querySelector('link[hreflang^=en]')?.getAttribute('href') ?? company.siteUrl + path;
    seen.picture.add(`${meta('property="og:image"')}${local(twin) === path ? '' : ` for ${path}`}`);
    if (meta('name="robots"') !== 'noindex') indexed.push(company.siteUrl + path);
  }
  for (const [what, values] of Object.entries(seen)) expect(values.size, what).toBe(routes.length);

  const sitemap = await (await request.get('/sitemap.xml')).text();
  expect(sitemap.match(/(?<=<loc>)[^<]+/g).sort()).toEqual(indexed.sort());
});

test('a browser can read the sitemap, the feed and the icons', async ({ page, request }) => {
  const count = async (path, tag) =>
    page.evaluate(
      ([xml, tag]) => {
        const document = new DOMParser().parseFromString(xml, 'application/xml');
        return document.querySelector('parsererror')?.textContent ?? document.querySelectorAll(tag).length;
      },
      [await (await request.get(path)).text(), tag],
    );
  expect(await count('/sitemap.xml', 'urlset')).toBe(1);
  expect(await count('/feed.xml', 'item')).toBe(
    pages.filter(({ kind, unlisted }) => kind === 'article' && !unlisted).length,
  );

  await page.goto('/terms');
  const widths = await page.locator('link[rel*=icon]').evaluateAll((links) =>
    Promise.all(
      links.map(async ({ href }) => {
        const image = Object.assign(new Image(), { src: href });
        await image.decode();
        return image.naturalWidth;
      }),
    ),
  );
  expect(widths.map((width) => width > 0)).toEqual([true, true, true]);
});

test('robots.txt names the sitemap, and security.txt the security mailbox', async ({ request }) => {
  expect(await (await request.get('/robots.txt')).text()).toContain(
    `Sitemap: ${company.siteUrl}/sitemap.xml`,
  );
  const response = await request.get('/.well-known/security.txt');
  expect(response.headers()['content-type']).toBe('text/plain; charset=utf-8');
  expect(await response.text()).toContain(`Contact: mailto:${company.mailboxes.security}`);
});
