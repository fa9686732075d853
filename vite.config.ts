import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { currentEdition } from './scripts/content/edition.ts';
import { contentPlugin } from './scripts/vite/content.ts';
import { devSearchPlugin } from './scripts/vite/dev-search.ts';
import { iconSpritePlugin } from './scripts/vite/icon-sprite.ts';

const chunkGroups = [
  // The largest parts change least, so visitors keep them from one release to the next.
  { name: 'libraries', test: /node_modules[\\/](react|@tanstack|use-sync-external-store)[\\/]/ },
  // Only `mount.ts` needs it, so it is compiled in a later task than the rest.
  { name: 'react-dom', test: /node_modules[\\/](react-dom|scheduler)[\\/]/ },
  { name: 'xstate', test: /node_modules[\\/]@?xstate[\\/]/ },
  // What most pages are laid out with would otherwise be a dozen requests of a few hundred bytes.
  {
    name: 'ui',
    test: /src[\\/]ui[\\/](amount|badge|check-list|closing-call|emergency-line|hairline-grid|notice|page-hero|section|stat-strip)\.|domain[\\/]page\./,
  },
];

const entryName = 'assets/entry-';

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    contentPlugin(currentEdition()),
    tanstackRouter({
      autoCodeSplitting: true,
      // Only the build reads `staticData`, and a loader goes with its page: the first script holds no declaration.
      codeSplittingOptions: {
        defaultBehavior: [['loader', 'component']],
        deleteNodes: command === 'build' && !isSsrBuild ? ['staticData'] : [],
      },
    }),
    react(),
    tailwindcss(),
    iconSpritePlugin(),
    devSearchPlugin(currentEdition()),
  ],
  cacheDir: '.build/vite',
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    // The policy admits no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Every page preloads these itself, and has run the entry: Firefox fails a preload of that.
      resolveDependencies: (file, dependencies) =>
        /\/(start-app|mount)-/.test(file) ? [] : dependencies.filter((other) => !other.startsWith(entryName)),
    },
    reportCompressedSize: false,
    rolldownOptions: {
      output: isSsrBuild
        ? {}
        : { entryFileNames: `${entryName}[hash].js`, codeSplitting: { groups: chunkGroups } },
      // Waiting for the content to load would be reported as a slow plugin.
      checks: { bundlerTimings: false },
    },
  },
}));
