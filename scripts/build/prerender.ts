import { parse } from 'node-html-parser';
import { type AnswerPages, answerPagesFile } from '#domain/leads/answer-page.ts';
import { writeSearchFiles } from '../search/publish.ts';
import type { App } from './bundle-app.ts';
import { checkDeclarations } from './check-declarations.ts';
import { type DocumentTemplate, readDocumentTemplate } from './document.ts';
import { noIndexTag, searchTags } from './head-tags.ts';
import { scriptsOfPage } from './page-scripts.ts';
import { type Page, type Site, writeInto } from './site.ts';

export const notFoundFile = '404.html';
/** Every page's declaration, for the tests and the benchmark. */
const pagesFile = 'pages.json';

/** What is inline in the pages, which the policy admits by hash. */
export interface InlineCode {
  script: string;
  sheet: string;
  attributes: string[];
}

async function renderPage(app: App, path: string, as?: 'answerPage') {
  const { html, routeIds, declaration } = await app.server.render(path, as);
  // React puts the tags that belong in the head before the app's first boundary.
  const bodyStart = html.indexOf('<!--$-->');
  return {
    declaration,
    head: html.slice(0, bodyStart),
    body: html.slice(bodyStart),
    scripts: scriptsOfPage(app.manifest, routeIds, declaration),
  };
}

/** The forms' pages as Mustache templates, with no script: the function fills them in. */
async function writeAnswerPages(site: Site, app: App, template: DocumentTemplate) {
  async function answerPage(path: string) {
    const { head, body: markup, declaration } = await renderPage(app, path, 'answerPage');
    // React cannot write a template tag between attributes, so it travels inside one.
    const body = markup.replace(/ data-template="([^"]*)"/g, ' $1');
    return template.fill({ head: [head, noIndexTag], body, language: declaration?.language, scripts: [] });
  }
  const pages: AnswerPages = {
    contact: await answerPage('/contact'),
    assessment: await answerPage('/security-assessment'),
    'call-back-en': await answerPage('/emergency'),
    'call-back-hi': await answerPage('/hi/emergency'),
  };
  await writeInto(site.outDir, `lambda/send-contact-email/${answerPagesFile}`, JSON.stringify(pages));
}

export async function prerender(site: Site, app: App): Promise<{ pages: Page[]; inline: InlineCode }> {
  const template = await readDocumentTemplate(site.siteDir, app.manifest);
  const rendered = [];
  for (const path of app.server.allPaths()) {
    const { declaration, body, ...parts } = await renderPage(app, path);
    if (!declaration) throw new Error(`The loader of ${path} must return declarePage(…).`);
    rendered.push({ page: { ...declaration, path, body }, ...parts });
  }
  const pages: Page[] = rendered.map(({ page }) => page);
  checkDeclarations(pages);
  const searchFolderTag = await writeSearchFiles(site, pages);

  for (const { page, head, scripts } of rendered) {
    const { path, body, language } = page;
    const tags = [head, searchFolderTag, ...searchTags(site, page, pages)];
    await writeInto(
      site.siteDir,
      `${path}/index.html`,
      template.fill({ head: tags, body, language, route: path, scripts }),
    );
  }
  await writeInto(
    site.outDir,
    pagesFile,
    JSON.stringify(
      pages.map(({ body: _, ...declared }) => declared),
      null,
      2,
    ),
  );

  const { head, body, scripts } = await renderPage(app, '/404');
  await writeInto(
    site.siteDir,
    notFoundFile,
    template.fill({ head: [head, searchFolderTag, noIndexTag], body, scripts }),
  );

  await writeAnswerPages(site, app, template);

  const styled = pages.flatMap(({ body }) => parse(body).querySelectorAll('[style]'));
  const attributes = [...new Set(styled.map((element) => element.getAttribute('style') ?? ''))];
  return { pages, inline: { script: template.inlineScript, sheet: template.css, attributes } };
}
