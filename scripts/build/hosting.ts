import type { Company } from '#content/schemas/company.ts';
import type { Navigation } from '#content/schemas/navigation.ts';
import type { Hosting } from '#domain/hosting.ts';
import { entriesOf } from '../content/load.ts';
import { isBareDomain } from '../deploy/domain-names.ts';
import { contentTypesIn } from './content-types.ts';
import { type InlineCode, notFoundFile } from './prerender.ts';
import { securityHeaders } from './security-headers.ts';
import { type Page, type Site, writeInto } from './site.ts';

/** On a bare domain, `includeSubDomains` would cut off any of the owner's other sites that has no https. */
function hstsSubdomains({ content }: Site): boolean {
  if (process.env.HSTS_SUBDOMAINS) return process.env.HSTS_SUBDOMAINS === 'on';
  return entriesOf<Company>(content, 'company').every(
    ({ data }) => !isBareDomain(new URL(data.siteUrl).hostname),
  );
}

export async function writeHosting(site: Site, pages: Page[], inline: InlineCode) {
  const redirects = entriesOf<Navigation>(site.content, 'navigation').flatMap(({ data }) => data.redirects);
  const hosting: Hosting = {
    headers: {
      ...securityHeaders(inline, hstsSubdomains(site)),
      ...(site.edition === 'preview' && { 'X-Robots-Tag': 'noindex' }),
    },
    redirects: redirects.map(({ from, href, permanent }) => ({
      from,
      to: href,
      status: permanent ? 301 : 302,
    })),
    routes: pages.map(({ path }) => path).sort(),
    notFoundFile,
    assetsPrefix: '/assets/',
    cacheControl: {
      assets: 'public, max-age=31536000, immutable',
      other: 'public, max-age=0, must-revalidate',
    },
    contentTypes: await contentTypesIn(site.siteDir),
  };
  await writeInto(site.outDir, 'hosting.json', `${JSON.stringify(hosting, null, 2)}\n`);
}
