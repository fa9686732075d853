import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Vite wraps each lazy import in a helper, most of which is for stylesheets. This site inlines its only one. */
export const lazyImportsPlugin = (): Plugin => ({
  name: 'everybit:lazy-imports',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () =>
      `export { loadLazily as __vitePreload } from ${JSON.stringify(resolve('src/app/chunk-errors.ts'))};`,
  },
});
