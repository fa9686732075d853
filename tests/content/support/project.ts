import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadContent } from '#scripts/content/load.ts';
import { copyProject } from '../../support/project-copy.ts';

export { article, ownPage, savedOnWindows } from '../../support/prose-files.ts';

/** `copyProject`, removed after the test. */
export async function scratchProject(paths, files = {}) {
  const root = await copyProject(paths, files);
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  return root;
}

/** A `public/` with these files in it. */
export async function publicFolder(files) {
  const inPublic = Object.entries(files).map(([name, data]) => [`public/${name}`, data]);
  return join(await scratchProject([], Object.fromEntries(inPublic)), 'public');
}

export const asModule = (data) => `export default ${JSON.stringify(data)};`;

export const company = {
  name: 'Acme Security',
  tagline: ['One,', 'Two'],
  description: 'We test things.',
  siteUrl: 'https://www.acme-security.in',
  phones: { emergency: '+91 98765 43210', inquiries: '+91 135 200 0000' },
  mailboxes: {
    info: 'info@acme-security.in',
    security: 'security@acme-security.in',
    sender: 'web@acme-security.in',
  },
  address: {
    street: '10 Rajpur Road',
    city: 'Dehradun',
    state: 'Uttarakhand',
    postcode: '248001',
    country: 'India',
  },
  hours: 'Mon-Fri',
  links: {
    booking: 'https://book.acme-security.in/',
    academy: 'https://learn.acme-security.in/',
    ctfRegistration: 'https://ctf.acme-security.in/',
  },
  claims: [],
  isoCertificates: [],
};

export const navigation = { main: [], more: [], footer: [], redirects: [] };

const schemas = ['fields', 'company', 'navigation', 'articles', 'legal', 'pages', 'reports'];

/** A small site under the real schemas, so that no test here depends on what the owner has written. */
export function projectWith(files, moreSchemas = []) {
  return scratchProject(
    [...schemas, ...moreSchemas].map((name) => `content/schemas/${name}.ts`),
    { 'content/company.ts': asModule(company), 'content/navigation.ts': asModule(navigation), ...files },
  );
}

export async function siteWith(files, edition = 'full', moreSchemas = []) {
  const root = await projectWith(files, moreSchemas);
  return { edition, content: await loadContent(edition, root), outDir: root, siteDir: join(root, 'public') };
}

export const page = (path, body = '') => ({
  path,
  title: `Title of ${path}`,
  description: 'About it.',
  body,
});
