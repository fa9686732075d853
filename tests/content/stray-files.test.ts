import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { entriesOf, readContent } from '#scripts/content/load.ts';
import { noticesOf } from '#scripts/content/notices.ts';
import {
  article,
  asModule,
  navigation,
  ownPage,
  projectWith,
  savedOnWindows,
  siteWith,
} from './support/project.ts';

const problemsWith = async (files) => (await readContent('live', await projectWith(files))).problems;

describe('no file in content/ is passed over', () => {
  const cures = [
    [
      'careers.mdx',
      'Move it to content/pages/careers.mdx for a page, or content/articles/careers.mdx for an',
    ],
    ['Page/careers.mdx', 'Move it to content/pages/careers.mdx.'],
    ['Texts/faq.mdx', 'Move it to content/pages/faq.mdx'],
    ['pages/jobs/tester.mdx', 'Move it to content/pages/tester.mdx.'],
    ['blog/news.mdx', 'Move it to content/articles/news.mdx.'],
    ['articles/2027/news.mdx', 'Move it to content/articles/news.mdx.'],
    ['articles/Drafts/plan.mdx', 'plan.mdx. To keep it off the live site, first add "draft: true"'],
    ['legal/refunds.mdx', 'To make it a page, move it to content/pages/refunds.mdx.'],
    ['reports/careers.mdx', 'Move it to content/pages/careers.mdx for a page'],
    ['schemas/careers.mdx', 'Move it to content/pages/careers.mdx for a page'],
    ['pages/careers.md', 'Rename it to content/pages/careers.mdx.'],
    ['pages/team.MDX', 'Rename it to content/pages/team.mdx.'],
    ['pages/careers', 'Rename it to content/pages/careers.mdx.'],
    ['pages/careers.mdx.txt', 'Rename it to content/pages/careers.mdx. Notepad adds .txt'],
    ['pages/Work With Us.mdx', 'Rename it to content/pages/work-with-us.mdx.'],
    ['pages/Café_2.mdx', 'Rename it to content/pages/cafe-2.mdx.'],
    ['pages/.careers.mdx', 'Rename it to content/pages/careers.mdx.'],
    ['pages/careers.mdx~', 'This looks like a backup'],
    ['pages/Our Jobs.docx', 'Copy its text into content/pages/our-jobs.mdx'],
    ['pages/careers.ts', 'Write the text as content/pages/careers.mdx.'],
    ['articles/photo.JPG', 'Move it to public/photo.JPG, and write its path as /photo.JPG.'],
    ['reports/Our Test.pdf', 'Move it to public/Our Test.pdf, and link to /Our%20Test.pdf.'],
    ['reports/audit.json', 'Rename it to content/reports/audit.ts.'],
    ['company copy.ts', 'The site reads content/company.ts, not this file.'],
    ['company/phones.ts', 'The site does not read this file.'],
    ['notes.xyz', 'move it out of content/'],
  ];
  test('each is named once, with its cure', async () => {
    const problems = await problemsWith(
      Object.fromEntries(cures.map(([name]) => [`content/${name}`, ownPage()])),
    );
    expect(problems).toHaveLength(cures.length);
    expect(Object.fromEntries(problems.map(({ file, message }) => [file, message]))).toEqual(
      Object.fromEntries(cures.map(([name, cure]) => [`content/${name}`, expect.stringContaining(cure)])),
    );
  });

  test('data that no schema describes, unless another file imports it', async () => {
    const menu = { 'content/menu.ts': asModule(navigation) };
    expect(await problemsWith(menu)).toEqual([expect.objectContaining({ file: 'content/menu.ts' })]);
    const importer = { 'content/navigation.ts': "import menu from './menu.ts';\nexport default menu;" };
    expect(await problemsWith({ ...menu, ...importer })).toEqual([]);
  });

  test('a link to nothing', async () => {
    const root = await projectWith({ 'content/pages/.gitkeep': '' });
    await symlink(join(root, 'gone'), join(root, 'content/pages/careers.mdx'));
    expect((await readContent('full', root)).problems).toEqual([
      { file: 'content/pages/careers.mdx', message: expect.stringContaining('link to nothing') },
    ]);
  });

  test('what a deleted record leaves behind is named, and stops nothing', async () => {
    const files = {
      'content/kit.ts': 'export const hex = 16;',
      'content/sayings/gone.ts': asModule(['Help me']),
    };
    const { content, siteDir } = await siteWith(files, 'full', ['sayings']);
    expect(await noticesOf(content, siteDir)).toEqual([
      expect.stringMatching(
        /^Not used by the site:\n {2}content\/kit.ts: .*\n {2}content\/sayings\/gone.ts: /,
      ),
    ]);
  });

  test('but for what systems and editors leave', async () => {
    const names = [
      '.DS_Store',
      'schemas/.DS_Store',
      'schemas/._pages.ts',
      'pages/Thumbs.db',
      'pages/.a.mdx.swp',
    ];
    expect(await problemsWith(Object.fromEntries(names.map((name) => [`content/${name}`, '\0'])))).toEqual(
      [],
    );
  });
});

describe('a page may not take an address that is in use', () => {
  const existing = {
    'src/routes/about.tsx': '',
    'src/routes/blog/$slug.tsx': '',
    'public/Offer/index.html': '',
    'public/licence': '',
    'public/careers/office.jpg': '',
    'content/navigation.ts': asModule({
      ...navigation,
      redirects: [{ from: '/jobs', href: '/', permanent: true }],
    }),
  };

  const owners = [
    ['about', 'a page of the site'],
    ['blog', 'a page of the site'],
    ['jobs', 'redirects in content/navigation.ts'],
    ['offer', 'public/Offer/index.html'],
    ['licence', 'public/licence'],
    ['api', 'forms and tools'],
    ['assets', 'scripts'],
    ['404', 'Page not found'],
    ['home', 'home page'],
  ];
  test('even as a draft', async () => {
    const drafts = owners.map(([slug]) => [`content/pages/${slug}.mdx`, ownPage('draft: true')]);
    expect(await problemsWith({ ...existing, ...Object.fromEntries(drafts) })).toEqual(
      owners.toSorted().map(([slug, owner]) => ({
        file: `content/pages/${slug}.mdx`,
        message: expect.stringMatching(`/${slug} .*${owner}.*rename this file`),
      })),
    );
  });

  test('nor may an article', async () => {
    const redirects = [{ from: '/blog/moved', href: '/', permanent: true }];
    const problems = await problemsWith({
      ...existing,
      'content/navigation.ts': asModule({ ...navigation, redirects }),
      'public/blog/saved/index.html': '',
      ...Object.fromEntries(
        ['moved', 'saved', 'about'].map((slug) => [`content/articles/${slug}.mdx`, article()]),
      ),
    });
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('/blog/moved is already among the redirects'),
      expect.stringContaining('/blog/saved already belongs to public/blog/saved/index.html'),
    ]);
  });

  test('a folder of pictures may share its name', async () => {
    expect(await problemsWith({ ...existing, 'content/pages/careers.mdx': ownPage() })).toEqual([]);
  });
});

test.each([
  ['Unicode', (text) => Buffer.from(savedOnWindows(text), 'utf16le')],
  ['Unicode big endian', (text) => Buffer.from(savedOnWindows(text), 'utf16le').swap16()],
])('a text that Notepad saved as %s reads the same', async (_, save) => {
  const text = article({ title: 'A ₹500 fraud' }, '## सुरक्षा\n\nTwo');
  const read = async (bytes) =>
    entriesOf((await siteWith({ 'content/articles/a.mdx': bytes })).content, 'articles');
  expect(await read(save(text))).toEqual(await read(text));
});

test('a # does not cut a field short without a word', async () => {
  const fields = {
    title: 'The #1 mistake',
    takeaways: '\n  - Follow #CyberDost',
    category: 'C# # a note',
    excerpt: '"No. #2"',
  };
  expect(await problemsWith({ 'content/articles/a.mdx': article(fields) })).toEqual(
    [2, 8].map((line) => expect.objectContaining({ line, message: expect.stringContaining('in quotes') })),
  );
});

test('a deleted file is named, while a folder may be deleted whole', async () => {
  const root = await projectWith({}, ['testimonials', 'sayings']);
  expect((await readContent('live', root)).problems).toEqual([
    { file: 'content/testimonials.ts', message: expect.stringContaining('Put it back') },
  ]);
});
