import { describe, expect, test } from 'vitest';
import { checkContent } from '#scripts/content/check.ts';
import { compileProse } from '#scripts/content/compile-prose.ts';
import { entriesOf } from '#scripts/content/load.ts';
import {
  article,
  asModule,
  company,
  navigation,
  projectWith,
  savedOnWindows,
  siteWith,
} from './support/project.ts';

const file = 'content/articles/guide.mdx';
const check = async (files) => checkContent('full', await projectWith(files));

describe('a mistake names its file and field', () => {
  test.each([
    ['a missing field', article({ excerpt: undefined }), 'excerpt: This field is missing.'],
    ['a misspelt field', article({ readtime: 4 }), 'readtime: No such field.'],
    ['an ambiguous date', article({ date: '01/02/2025' }), 'date: Write a date as YYYY-MM-DD.'],
    ['a day that does not exist', article({ date: '2025-02-30' }), 'date: There is no such day.'],
    [
      'a month that does not exist',
      article({ date: '2025-13-01' }),
      'date: Write a date as YYYY-MM-DD. (line 4)',
    ],
    ['a date without zeros', article({ date: '2025-3-4' }), 'date: Write a date as YYYY-MM-DD.'],
    ['a field written twice', article({ category: 'A\ncategory: B' }), 'line 4: This field is here twice.'],
    [
      'a picture from another site',
      article({}, '![A](https://cdn.example/a.png)'),
      'line 9: The site shows no picture from elsewhere.',
    ],
    ['a read time in words', article({ readTime: 'ten' }), 'readTime: Write the minutes as a whole number'],
    ['no front matter', '## Just text', 'The file must start with its fields'],
    ['an unquoted colon', article({ title: 'Zero trust: a plan' }), /line 2: .*Put a value in quotes/],
    ['UTF-16 with no mark', Buffer.from(article(), 'utf16le'), 'The file is not in UTF-8.'],
    ['Notepad’s ANSI', Buffer.from(article({ title: 'Café' }), 'latin1'), /not in UTF-8.*Notepad/],
    ['a renamed Word file', Buffer.from('PK\x03\x04\0'), 'This is a document under another name'],
    ['TextEdit’s rich text', '{\\rtf1\\ansi ---}', 'Make Plain Text'],
    ['a draft in words', article({ draft: 'yes' }), 'draft: Write true or false'],
    ['a missing cover', article({ cover: '/none.jpg' }), 'cover: There is no file public/none.jpg.'],
    [
      'a number that the company lacks',
      article({}, '<RegistrationNumber />'),
      'line 9: <RegistrationNumber /> has nothing',
    ],
    ['a bare <', article({}, 'One.\n\nIn <5 minutes.'), /line 11: .*write \\</],
    ['an unclosed tag', article({}, '<Callout title="A">\n\nText'), /line 9: Expected a closing tag/],
    ['braces', article({}, 'GET /orders/{id}'), 'line 9: Braces start code.'],
    ['an unknown component', article({}, '<Chart />'), 'line 9: There is no <Chart>.'],
    ['a missing attribute', article({}, '<Callout>Hi</Callout>'), 'line 9: <Callout> needs title'],
    [
      'an unknown icon',
      article({}, '<Box title="A" icon="nope" />'),
      'line 9: "nope" is not the name of an icon',
    ],
    [
      'a phase that runs backwards',
      article({}, '<Phase title="A" from="4" to="1" />'),
      'line 9: <Phase> needs two numbers',
    ],
  ])('%s', async (_, text, message) => {
    const error = await check({ [file]: text }).catch((caught) => caught);
    expect(error.problems).toEqual([expect.objectContaining({ file })]);
    expect(error.message).toMatch(message);
  });

  test('a duplicate slug', async () => {
    await expect(
      check({ [file]: article(), 'content/articles/copy.mdx': article({ slug: 'guide' }) }),
    ).rejects.toThrow(`content/articles/copy.mdx: slug: "guide" is already the slug of ${file}.`);
  });

  test.each([
    ['content/articles/My Guide.mdx', 'slug: The file name is the slug'],
    ['content/articles/guide.md', 'The files of this folder must end in .mdx.'],
  ])('a file named %s', async (name, message) => {
    await expect(check({ [name]: article() })).rejects.toThrow(`${name}: ${message}`);
  });

  test('mistakes in several files are listed together', async () => {
    const error = await check({
      [file]: article({ title: undefined }),
      'content/navigation.ts': asModule({ ...navigation, main: [{ label: 'About' }] }),
    }).catch((caught) => caught);
    expect(error.problems.map(({ file, field }) => `${file} ${field}`)).toEqual([
      `${file} title`,
      'content/navigation.ts main.0.href',
    ]);
  });
});

test('files saved on Windows read the same', async () => {
  const files = { [file]: article({}, '## One\n\nTwo'), 'content/company.ts': `\n${asModule(company)}\n` };
  const plain = await siteWith(files);
  const windows = await siteWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, savedOnWindows(text)])),
  );
  expect(entriesOf(plain.content, 'articles')[0].data.title).toBe('A title');
  expect(windows.content.entries).toEqual(plain.content.entries);
});

test('a heading pasted with a no-break space is still a heading', async () => {
  const { content } = await siteWith({ [file]: article({}, '##\u00a0Steps') });
  const { headings } = await compileProse(file, entriesOf(content, 'articles')[0].body);
  expect(headings).toEqual([{ id: 'steps', text: 'Steps' }]);
});

test('a sentence pasted with no-break spaces can wrap, and a figure keeps its unit', async () => {
  const { content } = await siteWith({ [file]: article({}, 'One\u00a0two\u00a0three, in 5\u00a0GB.') });
  expect(entriesOf(content, 'articles')[0].body.trim()).toBe('One two three, in 5\u00a0GB.');
});

test('with no articles and no reports, links to them vanish', async () => {
  const main = [
    '/resources',
    '/resources#articles',
    '/resources#reports',
    '/resources/cloud-review-sample.pdf',
  ];
  const { content } = await siteWith({
    'content/navigation.ts': asModule({ ...navigation, main: main.map((href) => ({ label: 'Link', href })) }),
  });
  expect(entriesOf(content, 'navigation')[0].data.main).toEqual([{ label: 'Link', href: '/resources' }]);
});

test('the contents list has a distinct anchor for each section', async () => {
  const body =
    '# Don’t `panic`\n\n## Steps\n\n### Detail\n\n## Steps\n\n## Main\n\n## सुरक्षा\n\n```\n## Not this\n```';
  const { headings, code } = await compileProse(file, body);
  expect(headings.map(({ id }) => id)).toEqual(['dont-panic', 'steps', 'steps-2', 'main-2', 'सुरक्षा']);
  expect(headings[0].text).toBe('Don’t panic');
  expect(code).not.toContain('"h1"');
});
