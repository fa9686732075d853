import { afterEach, expect, test, vi } from 'vitest';
import { compileProse } from '#scripts/content/compile-prose.ts';
import { dataOf, entriesOf, summariesOf } from '#scripts/content/load.ts';
import { noticesOf } from '#scripts/content/notices.ts';
import { checkProse } from '#scripts/content/prose.ts';
import { waitingNotice } from '#scripts/content/waiting.ts';
import { withheldFiles } from '#scripts/pictures/withheld.ts';
import { buildInputs, fingerprint } from '#scripts/setup/fingerprint.mjs';
import {
  article,
  asModule,
  company,
  navigation,
  ownPage,
  scratchProject,
  siteWith,
} from './support/project.ts';

const [justBefore, midnightInIndia] = ['2027-02-28T18:29:59Z', '2027-02-28T18:30:00Z'];
const files = {
  'content/articles/old.mdx': article({ draft: false }),
  'content/articles/march.mdx': article({ date: '2027-03-01' }),
  'content/articles/rough.mdx': article({ draft: true }),
  'content/pages/careers.mdx': ownPage('draft: true'),
};

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
}
afterEach(() => vi.useRealTimers());

test.each([
  ['live', justBefore, { old: undefined }],
  ['live', midnightInIndia, { march: undefined, old: undefined }],
  ['full', justBefore, { march: 'scheduled', old: undefined, rough: 'draft' }],
  ['preview', midnightInIndia, { march: undefined, old: undefined, rough: 'draft' }],
])('the %s edition at %s has %o', async (edition, time, marks) => {
  setClock(time);
  const { content } = await siteWith(files, edition);
  const listed = summariesOf(content, 'articles').map(({ slug, waiting }) => [slug, waiting]);
  expect(Object.fromEntries(listed)).toStrictEqual(marks);
  expect(entriesOf(content, 'pages')).toHaveLength(edition === 'live' ? 0 : 1);
});

test('the owner is told what will publish each', async () => {
  setClock(justBefore);
  const both = { 'content/articles/both.mdx': article({ date: '2027-04-01', draft: true }) };
  const { content } = await siteWith({ ...files, ...both });
  expect(waitingNotice(content.waiting).split('\n').slice(1)).toEqual([
    expect.stringMatching(/both.mdx: .* first deploy after you delete .*, and on or after 1 April 2027\.$/),
    '  content/articles/march.mdx: "A title" appears with the first deploy on or after 1 March 2027.',
    expect.stringMatching(/rough.mdx: .* first deploy after you delete its line "draft: true"\.$/),
    expect.stringContaining('content/pages/careers.mdx: "Careers"'),
  ]);
});

test('links to what waits go, however they are written, and the browser is not told why', async () => {
  const hrefs = [
    '/blog/rough',
    '/blog/rough/#a',
    '/careers?from=menu',
    `${company.siteUrl}/careers`,
    '/jobs',
  ];
  const body = `${[...hrefs, 'rough'].map((href) => `[Kept *words*](${href})`).join(' ')}
[Kept][r] <a href="/careers">Kept</a> [Stays](/blog/old)\n\n[r]: /blog/rough`;
  const { content } = await siteWith(
    {
      ...files,
      'content/articles/old.mdx': article({}, body),
      'content/pages/join.mdx': ownPage('actions: [{ label: Jobs, href: /careers }]'),
      'content/navigation.ts': asModule({
        ...navigation,
        main: [...hrefs, '/blog/rough-seas'].map((href) => ({ label: 'Link', href })),
        footer: [{ title: 'Join us', links: [{ label: 'Link', href: '/careers' }] }],
        redirects: [{ from: '/jobs', href: '/careers', permanent: true }],
      }),
    },
    'live',
  );
  expect(dataOf(content, 'navigation')).toMatchObject({
    main: [{ href: '/blog/rough-seas' }],
    footer: [],
    redirects: [],
  });
  expect(dataOf(content, 'pages').actions).toEqual([{ label: 'Contact us', href: '/contact' }]);
  expect(checkProse(content).map(({ href }) => href)).toEqual(['/blog/old']);
  const { code } = await compileProse('old.mdx', body, (href) => content.isLeftOut(href, '/blog/old'));
  expect(code.match(/Kept/g)).toHaveLength(8);
  expect(code + content.emptySections).not.toMatch(/rough|careers|jobs/);
});

test('a picture waits with its article, unless something published uses it too', async () => {
  const pictures = Object.fromEntries(
    ['cover', 'in text', 'shared', 'unused'].map((name) => [`public/${name}.png`, '']),
  );
  const all = {
    ...pictures,
    'content/articles/old.mdx': article({}, '[See it](/shared.png)'),
    'content/articles/rough.mdx': article(
      { draft: true, cover: '/cover.png' },
      '![A](/in text.png) ![B](/shared.png)',
    ),
  };
  const withheld = async (edition) => {
    const { content, siteDir } = await siteWith(all, edition);
    return withheldFiles(content, siteDir);
  };
  expect(await withheld('live')).toEqual(['/cover.png', '/in text.png']);
  expect(await withheld('full')).toEqual([]);
});

test('so does any file that only it links to, however the link is written', async () => {
  const waits = {
    '/a/Plan #2.png': '![A](</a/Plan #2.png>)',
    '/demo/index.html': '[A](/demo/)',
    '/film.mp4': '<video src="/film.mp4" />',
    '/plan [1].pdf': '[A](/plan%20%5B1%5D.pdf#page=2)',
    '/previews/blog/rough.png': '',
    '/relative.zip': '[A](../relative.zip?download)',
    '/terms.pdf': '',
    '/whole.pdf': `${company.siteUrl}/whole.pdf`,
  };
  const stays = [
    '/shared.pdf',
    '/in-menu.pdf',
    '/resources/audit.pdf',
    '/.well-known/security.txt',
    '/offer/photo.png',
  ];
  const body = [...Object.values(waits), ...stays.map((path) => `[A](${path})`)].join('\n\n');
  const { content, siteDir } = await siteWith(
    {
      ...Object.fromEntries([...Object.keys(waits), ...stays].map((path) => [`public${path}`, ''])),
      'public/offer/index.html': '<img src="photo.png">',
      'content/reports/audit.ts': asModule({ title: 'Audit', description: 'Ours.' }),
      'content/navigation.ts': asModule({ ...navigation, main: [{ label: 'A', href: '/in-menu.pdf?a' }] }),
      'content/articles/old.mdx': article({}, `[A](${company.siteUrl}/shared.pdf#page=3)`),
      'content/articles/rough.mdx': article({ date: '2999-01-01' }, body),
      'content/pages/careers.mdx': ownPage('draft: true\nactions: [{ label: Terms, href: /terms.pdf }]'),
    },
    'live',
  );
  expect(await withheldFiles(content, siteDir)).toEqual(Object.keys(waits));
  expect((await noticesOf(content, siteDir)).at(-1)).toMatch(/^Waiting too.*\n {2}public\/terms.pdf/s);
});

test.each([
  ['below the fields', article({}, 'draft: true\n\nWords.'), 9],
  ['between lines of its own', article({}, '---\nDraft: yes\n---\nWords.'), 10],
  ['at the end', article({}, 'Words.\n\ndraft:true'), 11],
])('"draft" %s stops the build, which would else publish the text', async (_, text, line) => {
  const { content } = await siteWith({ 'content/articles/a.mdx': text }, 'live');
  expect(() => checkProse(content)).toThrow(`line ${line}: Here, this line is only text`);
});

test('a text may speak of drafts', async () => {
  const body = 'Draft: the first of three.\n\n```\ndraft: true\n```\n\n`draft: true`';
  expect(checkProse((await siteWith({ 'content/articles/a.mdx': article({}, body) })).content)).toEqual([]);
});

test('a no-break space after a field’s value is passed over', async () => {
  const text = article({ draft: 'true\u00a0', date: '2025-03-04 \u00a0' });
  expect((await siteWith({ 'content/articles/a.mdx': text }, 'live')).content.waiting).toHaveLength(1);
});

test('a build goes stale when an article’s day begins, and on no other night', async () => {
  const root = await scratchProject(
    buildInputs.filter((path) => path.includes('.')),
    { 'content/articles/march.mdx': Buffer.from(`\uFEFF${article({ date: '2027-03-01' })}`, 'utf16le') },
  );
  const hashes = ['2027-01-01T00:00:00Z', justBefore, midnightInIndia].map((time) => {
    setClock(time);
    return fingerprint(root);
  });
  expect(hashes[1]).toBe(hashes[0]);
  expect(hashes[2]).not.toBe(hashes[1]);
});

test.each([
  ['a few words', 'Short.', undefined, 1],
  ['1,000 words', 'One two, three — four five. '.repeat(200), undefined, 5],
  ['400 words of Hindi', 'साइबर सुरक्षा '.repeat(200), undefined, 2],
  [
    '400 words, with marks that nobody reads',
    '- [one](/a/b-c) <Callout title="two" /> {/* a b c */}\n'.repeat(200),
    undefined,
    2,
  ],
  ['the owner’s own figure', 'Short.', 9, 9],
])('the reading time of %s', async (_, body, readTime, minutes) => {
  const { content } = await siteWith({ 'content/articles/a.mdx': article({ readTime }, body) });
  expect(dataOf(content, 'articles').readTime).toBe(minutes);
});
