import './build/production-mode.ts';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleApp } from './build/bundle-app.ts';
import { bundleServers } from './build/bundle-servers.ts';
import { checkLinks } from './build/check-links.ts';
import { writeHosting } from './build/hosting.ts';
import { prerender } from './build/prerender.ts';
import { writeInto } from './build/site.ts';
import { writeSiteFiles } from './build/site-files.ts';
import { checkContent } from './content/check.ts';
import { explain, listProblems } from './content/content-error.ts';
import { currentEdition } from './content/edition.ts';
import { noticesOf } from './content/notices.ts';
import { openItems } from './content/open-items.ts';
import { checkProse } from './content/prose.ts';
import { stopTheClock } from './content/waiting.ts';
import { reportFiles } from './reports/report-files.ts';
import { calendarConstants } from './seo/events.ts';
import { fingerprint, fingerprintFile } from './setup/fingerprint.mjs';

async function build(outDir: string) {
  const inputs = fingerprint();
  stopTheClock();
  const edition = currentEdition();
  const content = await checkContent(edition);
  const warnings = openItems(content).filter(({ kind }) => ['copy', 'old-name', 'alt'].includes(kind));
  if (warnings.length > 0) console.error(`Worth a look:\n${listProblems(warnings)}`);
  for (const notice of await noticesOf(content, 'public')) console.error(notice);
  const proseLinks = checkProse(content);
  // Before the bundler asks for them, so that a mistake is reported plainly.
  await reportFiles(content);
  await rm(outDir, { recursive: true, force: true });

  const site = { edition, content, outDir, siteDir: resolve(outDir, 'site') };
  const app = await bundleApp(site.siteDir, calendarConstants(content));
  const { pages, inline } = await prerender(site, app);
  await writeSiteFiles(site, pages);
  await checkLinks(site, pages, proseLinks);
  await bundleServers(outDir);
  await writeHosting(site, pages, inline);
  // Last, so that its presence means a whole build.
  await writeInto(outDir, fingerprintFile, inputs);
  return pages.length;
}

const { values } = parseArgs({ options: { out: { type: 'string', default: 'dist' } } });
try {
  const pageCount = await build(resolve(values.out));
  console.error(`Built ${pageCount} pages into ${values.out}/ in ${process.uptime().toFixed(1)} s.`);
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
