import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dataOf } from '#scripts/content/load.ts';
import { isPlaceholder, openItems } from '#scripts/content/open-items.ts';
import { article, asModule, company, siteWith } from './support/project.ts';

const unfinished = {
  'content/company.ts': asModule({ ...company, phones: { ...company.phones, emergency: '+91 00000 00000' } }),
  'content/articles/guide.mdx': article({ confirm: 'Is this right?' }),
  'content/legal/terms.mdx':
    '---\ntitle: T\ndescription: D\nupdated: 2025-10-18\nconfirm: Ask a lawyer.\n---\n',
  'content/schemas/team.ts': "import * as v from 'valibot'; export const schema = v.any();",
  'content/team.ts': asModule({
    people: [
      { name: 'Real', sample: false },
      { name: 'Invented', sample: true },
    ],
  }),
};

function runCommand({ outDir }) {
  const command = ['--import', 'tsx', resolve('scripts/check-content.ts')];
  return spawnSync(process.execPath, command, { cwd: outDir, encoding: 'utf8' });
}

test.each([
  'info@example.com',
  'https://forms.example.org/x',
  'https://shop.test',
  '+91 00000 00001',
  '+910000000000',
  '000000',
  '00 Example Road',
])('%s is a placeholder', (detail) => expect(isPlaceholder(detail)).toBe(true));

test.each([
  'info@myexample.com',
  'https://example.company.in',
  '+91 90000 00000',
  '+91 135 200 0000',
  '248001',
  '100 Mall Road',
])('%s is real', (detail) => expect(isPlaceholder(detail)).toBe(false));

test('every kind is listed with its file and field, and the command exits 1', async () => {
  const site = await siteWith(unfinished);
  expect(openItems(site.content).map(({ kind, file, field }) => `${kind} ${file} ${field}`)).toEqual([
    'placeholder content/company.ts phones.emergency',
    'confirm content/articles/guide.mdx confirm',
    'legal content/legal/terms.mdx confirm',
    'sample content/team.ts people.1.sample',
  ]);
  const { status, stdout } = runCommand(site);
  expect(stdout).toMatch(/content\/team\.ts\n +sample +people\.1\.sample: "Invented"/);
  expect(status).toBe(1);
});

test('the live edition holds no sample and no question, but still what stops a deploy', async () => {
  const { content } = await siteWith(unfinished, 'live');
  expect(JSON.stringify(content.entries)).not.toMatch(/Invented|Is this right/);
  expect(openItems(content).map(({ kind }) => kind)).toEqual(['placeholder', 'legal']);
});

test('the command exits 0 once nothing is left', async () => {
  expect(runCommand(await siteWith({}))).toMatchObject({
    status: 0,
    stdout: 'Nothing is left to replace or confirm.\n',
  });
});

test('a figure or a rating with a question is off the live edition, and other text with one is not', async () => {
  const files = {
    'content/schemas/team.ts': unfinished['content/schemas/team.ts'],
    'content/team.ts': asModule({
      stats: [
        { value: '4.9/5', confirm: 'Which survey gave this, 25+ and 98%?' },
        { value: '98%' },
        { value: '5+' },
      ],
      counters: [{ target: 60, confirm: 'Sure?' }],
      story: { text: 'Once', confirm: 'When?' },
    }),
  };
  const { content } = await siteWith(files, 'live');
  expect(dataOf(content, 'team')).toEqual({
    stats: [{ value: '5+' }],
    counters: [],
    story: { text: 'Once' },
  });
  expect(openItems((await siteWith(files)).content).map(({ kind }) => kind)).toEqual([
    'claim',
    'claim',
    'confirm',
  ]);
});

test('a copied service is listed until its text is its own', async () => {
  const service = (name, lead) => asModule({ name, lead, closing: { title: 'Talk to us' } });
  const { content } = await siteWith({
    'content/schemas/services.ts': unfinished['content/schemas/team.ts'],
    'content/services/cloud.ts': service('Cloud', 'We break in.'),
    'content/services/pentest.ts': service('Pentest', 'We break in.'),
    'content/services/soc.ts': service('SOC', 'We watch.'),
  });
  expect(openItems(content)).toMatchObject([
    {
      kind: 'copy',
      file: 'content/services/cloud.ts',
      field: 'lead',
      message: expect.stringContaining('pentest.ts'),
    },
    { kind: 'copy', file: 'content/services/pentest.ts' },
  ]);
});

test('after a rename, a text with the old name is listed', async () => {
  const named = async (name) => {
    const file = asModule({ ...company, name, tagline: ['Defending Every Bit,', 'Always'] });
    return openItems((await siteWith({ 'content/company.ts': file })).content);
  };
  expect(await named('Acme')).toMatchObject([{ kind: 'old-name', field: 'tagline.0' }]);
  expect(await named('EveryBit')).toEqual([]);
});

test('the manual’s social link and registration number, copied as they are, stop a deploy', async () => {
  const examples = {
    social: [{ label: 'LinkedIn', href: 'https://www.linkedin.com/company/your-name' }],
    registrationNumber: 'CIN U72900UR2020PTC000000',
  };
  const { content } = await siteWith({ 'content/company.ts': asModule({ ...company, ...examples }) });
  expect(openItems(content).map(({ kind, field }) => `${kind} ${field}`)).toEqual([
    'placeholder registrationNumber',
    'placeholder social.0.href',
  ]);
});
