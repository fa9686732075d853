import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { dataOf, loadContent } from '#scripts/content/load.ts';
import { hasOwnContent } from '../support/shipped-content.ts';
import { asModule, company, projectWith, scratchProject } from './support/project.ts';

const menu = `import company from './company.ts';
const { booking, academy } = company.links;
export default {
  main: [{ label: 'Call', href: booking }, { label: 'Academy', href: '/cyber-academy' }],
  more: [{ label: 'Courses', href: academy + '/courses' }, { label: academy ? 'Ours' : 'Theirs', href: academy || '/' }],
  footer: [],
  redirects: [{ from: '/cyber-academy', href: academy, permanent: false }],
};`;
const page = (fields) => ({
  'content/schemas/page.ts': `import * as v from 'valibot';
    import { link, text } from './fields.ts';
    export const schema = v.partial(v.object({ actions: v.array(link), lines: v.array(text), box: v.object({ link }) }));`,
  'content/page.ts': `import company from './company.ts';\nconst { links } = company;\nexport default { ${fields} };`,
});
const load = async (links, files) =>
  loadContent('live', await projectWith({ 'content/company.ts': asModule({ ...company, links }), ...files }));

test.each([[undefined], [{}], [{ booking: '', academy: '' }]])(
  'with links: %o, the menus lose them',
  async (links) => {
    const content = await load(links, { 'content/navigation.ts': menu });
    expect(dataOf(content, 'company').links).toEqual({ booking: '', academy: '', ctfRegistration: '' });
    expect(dataOf(content, 'navigation')).toEqual({
      main: [{ label: 'Academy', href: '/training' }],
      more: [{ label: 'Theirs', href: '/' }],
      footer: [],
      redirects: [{ from: '/cyber-academy', href: '/training', permanent: false }],
    });
  },
);

test('one absent link leaves the others', async () => {
  const content = await load({ academy: 'https://learn.example' }, { 'content/navigation.ts': menu });
  expect(dataOf(content, 'navigation')).toMatchObject({
    main: [{ href: '/cyber-academy' }],
    more: [{ href: 'https://learn.example/courses' }, { label: 'Ours' }],
    redirects: [{ href: 'https://learn.example' }],
  });
});

test.each([
  ['links.booking', "'/about'", ['/contact', '/about']],
  ['links.booking', "'/contact?subject=A'", ['/contact?subject=A']],
  ["'/about'", 'links.booking', ['/about']],
  ['links.academy', 'links.ctfRegistration', ['/contact']],
])('a call to action with %s and %s keeps %o', async (first, second, kept) => {
  const content = await load(
    {},
    page(`actions: [{ label: 'A', href: ${first} }, { label: 'B', href: ${second} }]`),
  );
  expect(dataOf(content, 'page').actions.map(({ href }) => href)).toEqual(kept);
});

test('a sentence that spells out an absent link goes', async () => {
  const content = await load({}, page("lines: ['Book at ' + links.booking, 'Or write.']"));
  expect(dataOf(content, 'page').lines).toEqual(['Or write.']);
});

test.each([
  ["actions: [{ label: 'A', href: links.boking }]", 'actions.0.href: This field is missing'],
  ["actions: [{ label: 'A', hrf: links.booking }]", 'Did you mean "href"?'],
  [
    "actions: [{ label: 'A', href: links.booking }, { label: 'B', href: '' }]",
    'actions.1.href: Start a link',
  ],
  ["box: { link: { label: 'A', href: links.booking } }", 'box.link: This cannot be left out'],
])('%s is still a mistake', async (fields, message) => {
  await expect(load({}, page(fields))).rejects.toThrow(message);
});

test('the shipped content loads and type-checks with no links', {
  skip: hasOwnContent,
  timeout: 120_000,
}, async () => {
  const text = readFileSync('content/company.ts', 'utf8');
  const root = await scratchProject(['content', 'package.json', 'tsconfig.json'], {
    'content/company.ts': text.replace(/ {2}links: \{.*?\},\n/s, ''),
    'content/no-booking.ts': text
      .replace(/ *booking: .*\n/, '')
      .replace('export default', 'export const other ='),
  });
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd: root });
  const { entries } = await loadContent('live', root);
  expect(JSON.stringify(entries.map(({ data }) => data))).not.toMatch(
    /Schedule a Call|Book a Consultation|Visit Cyber Academy|"Register"|"href":""|"actions":\[\]|absent\.invalid/,
  );
});
