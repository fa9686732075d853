import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { inLanguage } from '#domain/in-language.ts';
import { type Language, languages } from '#domain/page.ts';
import type { Edition } from '../content/edition.ts';
import { type Content, entriesOf, loadContent, summariesOf } from '../content/load.ts';
import { brandPlugin } from './brand.ts';
import { challengesPlugin } from './challenges.ts';
import { devIconsPlugin } from './dev-icons.ts';
import { guidePlugin } from './guide.ts';
import { asModule } from './hooks.ts';
import { mdxPlugin, withDateText } from './mdx.ts';
import { picturesPlugin } from './pictures.ts';
import { reportsPlugin } from './reports.ts';
import { toolNamesPlugin } from './tool-names.ts';

const listPrefix = 'virtual:content/';
const siteModule = 'virtual:site';

function liveChecksAreOn(): boolean {
  const setting = process.env.LIVE_CHECKS || 'on';
  if (setting !== 'on' && setting !== 'off')
    throw new Error(`LIVE_CHECKS must be on or off, not "${setting}".`);
  return setting === 'on';
}

function siteFacts(content: Content, edition: Edition) {
  const facts = {
    edition,
    emptySections: content.emptySections,
    serviceCount: entriesOf(content, 'services').length,
    pageSlugs: entriesOf(content, 'pages').map(({ slug }) => slug),
    buildYear: new Date().getFullYear(),
    liveChecks: liveChecksAreOn(),
  };
  return Object.entries(facts)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

/** Hands the app validated content as plain data, so that no schema and no left-out sample reaches a bundle. */
export function contentPlugin(edition: Edition): Plugin[] {
  let root = '.';
  let loading: Promise<Content> | undefined;
  const projectPath = (path: string) => normalizePath(relative(root, path));
  const getContent = () => {
    loading ??= loadContent(edition, root);
    return loading;
  };

  const data: Plugin = {
    name: 'everybit:content',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === siteModule || id.startsWith(listPrefix) ? `\0${id}` : undefined),
    async load(id) {
      if (id === `\0${siteModule}`) return siteFacts(await getContent(), edition);
      if (id.startsWith(`\0${listPrefix}`)) {
        const name = id.slice(listPrefix.length + 1);
        return asModule(summariesOf(await getContent(), name).map(withDateText));
      }
      const [path = '', query = ''] = id.split('?');
      if (!path.endsWith('.ts') || !projectPath(path).startsWith('content/')) return undefined;
      const entry = (await getContent()).entries.find(({ file }) => file === projectPath(path));
      if (!entry) return undefined;
      // `file.ts?hi` is that file in Hindi alone.
      const language = (Object.keys(languages) as Language[]).find((name) =>
        new URLSearchParams(query).has(name),
      );
      return asModule(language ? inLanguage(entry.data, language) : entry.data);
    },
    hotUpdate({ file }) {
      if (!projectPath(file).startsWith('content/')) return undefined;
      // One edit can change lists and links anywhere.
      loading = undefined;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
  return [
    data,
    ...[
      brandPlugin,
      challengesPlugin,
      devIconsPlugin,
      guidePlugin,
      mdxPlugin,
      picturesPlugin,
      reportsPlugin,
      toolNamesPlugin,
    ].map((plugin) => plugin(getContent)),
  ];
}
