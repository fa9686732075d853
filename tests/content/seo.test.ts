import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { noIndexTag, searchTags } from '#scripts/build/head-tags.ts';
import { listingOf } from '#scripts/seo/listing.ts';
import { previewImage } from '#scripts/seo/preview-image.tsx';
import { feed, robotsTxt, securityTxt, sitemap } from '#scripts/seo/text-files.ts';
import { article, asModule, company, page, siteWith } from './support/project.ts';

const awkward = 'Q&A: "quotes" and </script><b>tags';
const articles = {
  'content/articles/guide.mdx': article({ title: JSON.stringify(awkward), excerpt: 'Use <b> less.' }),
  'content/articles/newer.mdx': article({ date: '2025-06-01' }),
};

const articlePage = (slug) => ({
  ...page(`/blog/${slug}`),
  kind: 'article',
  source: `content/articles/${slug}.mdx`,
  parent: '/resources',
});
const pageAt = (path) => (path.startsWith('/blog/') ? articlePage(path.slice('/blog/'.length)) : page(path));

const headOf = (site, shown) =>
  parse(searchTags(site, shown, [{ ...page('/resources'), name: 'Resources' }]).join(''));
const graphOf = (head) => JSON.parse(head.querySelector('script').rawText)['@graph'];
const listingsOf = (site, paths) => paths.map((path) => listingOf(site, pageAt(path)));

test('an awkward title stays text in the tags and the structured data', async () => {
  const head = headOf(await siteWith(articles), { ...articlePage('guide'), title: awkward, name: awkward });
  expect(head.querySelector('b')).toBeNull();
  expect(head.querySelector('meta[property=og:title]').getAttribute('content')).toBe(
    `${awkward} | ${company.name}`,
  );
  const [organisation, posting, breadcrumbs] = graphOf(head);
  expect(posting).toMatchObject({
    headline: awkward,
    datePublished: '2025-03-04',
    author: { '@id': organisation['@id'] },
  });
  expect(breadcrumbs.itemListElement.map(({ name }) => name)).toEqual(['Home', 'Resources', awkward]);
});

test('structured data holds real contact details and no placeholder', async () => {
  const partlyFilled = {
    ...company,
    phones: { ...company.phones, emergency: '+91 00000 00000' },
    mailboxes: { ...company.mailboxes, security: 'security@example.com' },
    address: { ...company.address, street: '00 Example Road' },
  };
  const site = await siteWith({ 'content/company.ts': asModule(partlyFilled) });
  const [{ contactPoint, address }] = graphOf(headOf(site, page('/')));
  expect(contactPoint).toEqual([
    {
      '@type': 'ContactPoint',
      contactType: 'sales',
      telephone: company.phones.inquiries,
      email: company.mailboxes.info,
    },
  ]);
  expect(address.postalCode).toBe('248001');
  expect(address).not.toHaveProperty('streetAddress');
});

test('the company’s profiles and number, and an article’s author, reach search engines', async () => {
  const social = ['https://www.linkedin.com/company/acme', 'https://example.com/acme'].map((href) => ({
    label: 'Us',
    href,
  }));
  const site = await siteWith({
    'content/company.ts': asModule({ ...company, social, registrationNumber: 'CIN U1' }),
    'content/articles/guide.mdx': article({ author: 'Asha & Co' }),
  });
  const [organisation, posting] = graphOf(headOf(site, articlePage('guide')));
  expect(organisation).toMatchObject({ sameAs: [social[0].href], identifier: 'CIN U1' });
  expect(posting.author).toEqual({ '@type': 'Person', name: 'Asha & Co' });
  expect(feed(company, listingsOf(site, ['/blog/guide']))).toContain(
    '<dc:creator>Asha &amp; Co</dc:creator>',
  );
});

test('the feed, which could not mark it, has no draft in any edition', async () => {
  const site = await siteWith({ ...articles, 'content/articles/newer.mdx': article({ draft: true }) });
  const xml = feed(company, listingsOf(site, ['/blog/guide', '/blog/newer']));
  expect(xml.match(/(?<=<guid>)[^<]+/g)).toEqual([`${company.siteUrl}/blog/guide`]);
});

test('a page with nothing to show is noindex and not in the sitemap', async () => {
  const site = await siteWith({});
  site.content.emptySections.push('/testimonials');
  expect(searchTags(site, page('/testimonials'))).toContain(noIndexTag);
  expect(searchTags(site, page('/about'))).not.toContain(noIndexTag);
  expect(sitemap(listingsOf(site, ['/about', '/testimonials'])).match(/(?<=<loc>)[^<]+/g)).toEqual([
    `${company.siteUrl}/about`,
  ]);
});

test('the preview edition is noindex and offers no sitemap', async () => {
  const site = await siteWith({}, 'preview');
  expect(searchTags(site, page('/'))).toContain(noIndexTag);
  expect(robotsTxt(company, listingsOf(site, ['/']))).not.toContain('Sitemap');
});

test('the feed lists articles only, newest first, escaped', async () => {
  const xml = feed(company, listingsOf(await siteWith(articles), ['/about', '/blog/guide', '/blog/newer']));
  expect(xml.match(/(?<=<guid>)[^<]+/g)).toEqual([
    `${company.siteUrl}/blog/newer`,
    `${company.siteUrl}/blog/guide`,
  ]);
  expect(xml).toContain('<title>Q&amp;A: &quot;quotes&quot; and &lt;/script&gt;&lt;b&gt;tags</title>');
  expect(xml).toContain('<description>Use &amp;lt;b&amp;gt; less.</description>');
  expect(xml).toContain('<pubDate>Tue, 04 Mar 2025 00:00:00 GMT</pubDate>');
});

test('security.txt names the security mailbox and expires once, within a year', () => {
  const text = securityTxt(company, new Date('2026-03-01T18:30:00Z'));
  expect(text).toContain('Contact: mailto:security@acme-security.in\n');
  expect(text.match(/^Expires: .*/gm)).toEqual(['Expires: 2027-02-24T00:00:00Z']);
});

test('a title that the font cannot draw gets the company’s picture, and a rupee sign its own', async () => {
  const site = await siteWith({
    'content/articles/hindi.mdx': article({ title: 'सुरक्षा' }),
    'content/articles/rupee.mdx': article({ title: 'A ₹500 fraud' }),
  });
  const [home, hindi, rupee] = await Promise.all(
    listingsOf(site, ['/', '/blog/hindi', '/blog/rupee']).map(previewImage),
  );
  expect(hindi.equals(home)).toBe(true);
  expect(rupee.equals(home)).toBe(false);
});
