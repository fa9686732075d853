import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildInputs } from '#scripts/setup/fingerprint.mjs';
import { phonePhoto } from '../../support/photos.ts';
import { buildProject, copyProject } from '../../support/project-copy.ts';
import { article, ownPage, savedOnWindows } from '../../support/prose-files.ts';
import { hasOwnContent } from '../../support/shipped-content.ts';
import { startSite } from '../../support/site-process.ts';
import { test as base } from './fixtures.ts';

const edited = (file, statement) => ({
  [file]: readFileSync(file, 'utf8').replace('export default', `${statement};\n$&`),
});

const terms = { fee: 12000, mode: 'Online', startDates: ['2099-04-05', '2020-01-06', '2099-02-01'] };

const feeAndDates = () => ({
  ...edited(
    'content/services-overview.ts',
    `Object.assign(overview.training.tracks[0], ${JSON.stringify(terms)})`,
  ),
  ...edited('content/haunted-hex.ts', "hauntedHex.dates = { firstDay: '2099-10-30', lastDay: '2099-10-31' }"),
});

const newFiles = async () => ({
  'content/articles/brand-new.mdx': savedOnWindows(
    article({ title: 'A brand-new guide', readTime: '7 min read' }, '## First steps\n\nSome words.'),
  ),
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
});

/** The live edition of an owner who has added articles and pages, deleted the reports, and given a fee and dates. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = await copyProject(buildInputs, {
        ...(await newFiles()),
        ...(!hasOwnContent && feeAndDates()),
      });
      await rm(join(root, 'content/reports'), { recursive: true, force: true });
      const { stderr: buildOutput } = await buildProject(root, 'live');
      const site = await startSite({}, { command: join(root, 'dist/server/everybit-site.mjs') });
      await use({ ...site, root, buildOutput });
      await site.stop();
      await rm(root, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});
