import { entriesOf } from '#scripts/content/load.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { content, shown } from '../support/shown-content.ts';
import { expect, test, visit } from './support/fixtures.ts';

const company = shown('company');
const reading = shown('reading');

const articles = entriesOf(content, 'articles');
const longArticle = articles.find(({ body }) => body.length > 8000 && body.match(/^## /gm)?.length > 4);

const specifiedArticles = {
  'ai-attacks-2024': ['8 min read'],
  'zero-trust-2024': ['Weeks 1-4', 'Weeks 5-12', 'Weeks 13-20'],
  'ransomware-2024': [
    '3-2-1 rule',
    'at least 30 days',
    'restore every month',
    '15 minutes',
    '4-hour response window',
  ],
  'cloud-security-2024': [],
};

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const [slug, figures] of Object.entries(specifiedArticles)) {
    test(`${slug} is a whole article`, async ({ page }) => {
      needsShippedContent(test);
      const { data } = articles.find((article) => article.slug === slug);
      await page.goto(`/blog/${slug}`);
      const article = page.getByRole('article');
      const text = await article.locator('div.prose').innerText();
      expect(text.split(/\s+/).length).toBeGreaterThanOrEqual(1300);
      for (const figure of figures) await expect(article).toContainText(figure);
      await expect(article.locator('figure, table').first()).toBeVisible();
      await expect(page.getByRole('navigation', { name: reading.contents }).getByRole('link')).toHaveText(
        await article.locator('h2').allTextContents(),
      );
      expect(await article.locator('#sources + ol a').count()).toBe(data.sources?.length ?? 0);
      await expect(article.locator('nav[aria-labelledby=try-it] a')).toHaveText(
        data.tryIt.map(({ label }) => label),
      );
      await expect(page.getByRole('link', { name: reading.back })).toHaveAttribute('href', '/resources');
      await expect(page.locator(`main a[href="${company.links.booking}"][target=_blank]`)).toHaveCount(
        reading.closing.actions.filter(({ href }) => href === company.links.booking).length,
      );
    });
  }

  for (const { slug, data, body } of entriesOf(content, 'legal')) {
    test(`${slug} has its sections and date, and says whether it is a draft`, async ({ page }) => {
      await page.goto(`/${slug}`);
      const sections = page.locator('main h2');
      await expect(sections).toHaveCount(body.match(/^## /gm).length);
      await expect(page.locator('main time')).toHaveAttribute('datetime', data.updated);
      await expect(page.getByText(reading.draft.text)).toHaveCount(data.confirm ? 1 : 0);
    });
  }

  test('/blog lists every article, newest first', async ({ page }) => {
    await page.goto('/blog');
    await expect(page.locator('main li h2')).toHaveText(articles.map(({ data }) => data.title));
  });

  test('each report downloads at the size shown', async ({ page, request }) => {
    await page.goto('/resources');
    const links = page.getByRole('link', { name: /^Download PDF/ });
    await expect(links).toHaveCount(entriesOf(content, 'reports').length);
    for (const link of await links.all()) {
      const response = await request.get(await link.getAttribute('href'));
      expect(response.headers()['content-type']).toBe('application/pdf');
      const [, size, unit] = /([\d.]+) (kB|MB)/.exec(await link.textContent());
      const { length } = await response.body();
      expect(size).toBe(unit === 'kB' ? (length / 1e3).toFixed(0) : (length / 1e6).toFixed(1));
    }
  });

  test('an article prints without the site around it, and with its sources’ addresses', async ({ page }) => {
    needsShippedContent(test);
    const cited = articles.find(({ data }) => data.sources?.length);
    await page.goto(`/blog/${cited.slug}`);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await expect(page.getByText(cited.data.sources[0].href, { exact: true })).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(17, 24, 31)');
  });
});

test('a reader opens a card, jumps by the contents list, and goes back', async ({ page }) => {
  needsShippedContent(test);
  await visit(page, '/resources');
  await page.getByRole('link', { name: longArticle.data.title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(longArticle.data.title);

  const entry = page.getByRole('navigation', { name: reading.contents }).getByRole('link').nth(3);
  const section = page.getByRole('heading', { name: await entry.textContent(), exact: true });
  await entry.click();
  await expect(section).toBeInViewport();
  await expect(entry).toHaveAttribute('aria-current', 'location');

  await page.evaluate(() => scrollTo(0, 0));
  await expect(entry).not.toHaveAttribute('aria-current');
  await entry.click();
  await expect(section).toBeInViewport();

  await page.getByRole('link', { name: reading.back }).click();
  await expect(page).toHaveURL('/resources');
});

test('an unknown article is not found', async ({ page, problems }) => {
  problems.allow(/404/);
  expect((await visit(page, '/blog/no-such-article')).status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops! Page not found');
});
