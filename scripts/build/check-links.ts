import { parse } from 'node-html-parser';
import type { Company } from '#content/schemas/company.ts';
import type { Navigation } from '#content/schemas/navigation.ts';
import { ContentError, type ContentProblem } from '../content/content-error.ts';
import { decoded } from '../content/dead-links.ts';
import { type Content, dataOf } from '../content/load.ts';
import type { WrittenLink } from '../content/prose.ts';
import { records } from '../content/walk.ts';
import { publicPaths } from '../pictures/source.ts';
import type { Page, Site } from './site.ts';

interface Targets {
  siteUrl: string;
  /** Each page's ids. */
  pages: Map<string, Set<string>>;
  files: Set<string>;
  redirects: Navigation['redirects'];
}

function linksInFields(content: Content): WrittenLink[] {
  return content.entries.flatMap(({ file, data }) =>
    [...records(data)].flatMap(({ record, path }) =>
      ['href', 'image'].flatMap((name) => {
        const href = record[name];
        return typeof href === 'string' ? [{ file, field: [...path, name].join('.'), href }] : [];
      }),
    ),
  );
}

function readPage({ path, body }: Page) {
  const elements = parse(body, { blockTextElements: {} }).querySelectorAll('[id], a[href], [src]');
  const links = elements.flatMap(
    ({ attributes, tagName }) => (tagName === 'A' ? attributes.href : attributes.src) ?? [],
  );
  return { path, ids: new Set(elements.map(({ id }) => id).filter(Boolean)), links: new Set(links) };
}

/** Why a link leads nowhere, if it does. Other sites are not asked. */
function faultOf(href: string, from: string, targets: Targets): string | undefined {
  if (!URL.canParse(href, targets.siteUrl + from)) return 'is not a valid address.';
  const url = new URL(href, targets.siteUrl + from);
  if (url.origin !== new URL(targets.siteUrl).origin) return undefined;

  const path = decoded(url.pathname);
  const ids = targets.pages.get(path.replace(/(?<=.)\/$/, ''));
  if (ids) {
    const anchor = decoded(url.hash.slice(1));
    return !anchor || ids.has(anchor) ? undefined : `leads nowhere: ${path} has no section "${anchor}".`;
  }
  // A redirect's own target is a content field, and is checked as one.
  if (targets.files.has(path) || targets.redirects.some(({ from }) => from === path)) return undefined;
  return /\.\w+$/.test(path)
    ? `leads nowhere: there is no file public${path}.`
    : `leads nowhere: there is no page ${path}.`;
}

/** Stops the build at any internal link, anchor or image that leads nowhere, naming where it was written. */
export async function checkLinks({ content, siteDir }: Site, pages: Page[], proseLinks: WrittenLink[]) {
  const rendered = pages.map(readPage);
  const targets: Targets = {
    siteUrl: dataOf<Company>(content, 'company').siteUrl,
    pages: new Map(rendered.map(({ path, ids }) => [path, ids])),
    // Exact names, since the host tells capitals apart even where this disk does not.
    files: new Set(await publicPaths(siteDir)),
    redirects: dataOf<Navigation>(content, 'navigation').redirects,
  };

  const problems: ContentProblem[] = [];
  const reported = new Set<string>();
  function check({ file, field, href }: WrittenLink, from: string) {
    const fault = faultOf(href, from, targets);
    if (!fault) return;
    problems.push({
      file,
      field,
      line: field.startsWith('line ') ? undefined : content.lineOf(file, field),
      message: `"${href}" ${fault}`,
    });
    reported.add(decoded(href));
  }

  const written = [...linksInFields(content), ...proseLinks];
  for (const link of written) check(link, pages.find(({ source }) => source === link.file)?.path ?? '/');
  for (const { path, links } of rendered) {
    for (const href of links)
      if (!reported.has(decoded(href))) check({ file: `The page ${path}`, field: 'link', href }, path);
  }
  if (problems.length > 0) throw new ContentError(problems);
}
