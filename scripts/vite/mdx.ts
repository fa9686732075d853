import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { longDate } from '#domain/dates.ts';
import { compileProse } from '../content/compile-prose.ts';
import { type Content, entriesOf, summariesOf } from '../content/load.ts';
import { coverGroup } from '../pictures/prepare.ts';

const textsPrefix = 'virtual:texts/';

/** Adds an article's or legal text's date in words, so that they are the same in the markup and in every browser. */
export function withDateText(fields: unknown) {
  const { date, updated = date } = fields as { date?: string; updated?: string };
  return { ...(fields as object), dateText: updated && longDate(updated) };
}

/** The two that follow, wrapping round. They travel with the article, so that it need not load the whole list. */
function nextArticles(content: Content, slug: string) {
  const articles = summariesOf(content, 'articles');
  const place = articles.findIndex((article) => article.slug === slug);
  return [...articles.slice(place + 1), ...articles.slice(0, place)].slice(0, 2).map(withDateText);
}

/** Unlike a glob of the folder, this names no file that the edition leaves out. */
function textsModule(content: Content, name: string): string {
  const imports = entriesOf(content, name).map(({ slug, file }) => `['${slug}', () => import('/${file}')]`);
  return `export default new Map([${imports.join(', ')}]);`;
}

/**
 * An MDX file's module is its body, with its front matter as `fields` and its contents list as `headings`.
 * `virtual:texts/<folder>` imports each of a folder's lazily, by its slug.
 */
export function mdxPlugin(getContent: () => Promise<Content>): Plugin {
  return {
    name: 'everybit:mdx',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(textsPrefix) ? `\0${id}` : undefined),
    load: {
      filter: { id: [/\.mdx$/, new RegExp(textsPrefix)] },
      async handler(id) {
        const content = await getContent();
        if (id.startsWith(`\0${textsPrefix}`)) return textsModule(content, id.slice(textsPrefix.length + 1));
        const file = normalizePath(relative(this.environment.config.root, id));
        const entry = content.entries.find((entry) => entry.file === file);
        if (entry?.body === undefined) return this.error(`No schema in content/schemas/ describes ${file}.`);

        const { code, headings } = await compileProse(file, entry.body, (href) =>
          content.isLeftOut(href, entry.address),
        );
        const isArticle = file.startsWith('content/articles/');
        const next = isArticle ? nextArticles(content, entry.slug) : [];
        const facts = Object.entries({ fields: withDateText(entry.data), headings, next }).map(
          ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
        );
        if (isArticle)
          facts.push(`export { default as covers } from 'virtual:pictures/${coverGroup(entry.slug)}';`);
        return { code: [code, ...facts].join('\n'), moduleType: 'js' };
      },
    },
  };
}
