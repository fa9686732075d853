import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { currentEdition } from './scripts/content/edition.ts';
import { chunkGroups } from './scripts/vite/chunks.ts';
import { contentPlugin } from './scripts/vite/content.ts';
import { devSearchPlugin } from './scripts/vite/dev-search.ts';
import { iconSpritePlugin } from './scripts/vite/icon-sprite.ts';
import { lazyImportsPlugin } from './scripts/vite/lazy-imports.ts';

const firstScripts = /^assets\/(entry|libraries|rolldown-runtime)-/;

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
    lazyImportsPlugin(),
    devSearchPlugin(currentEdition()),
  ],
  resolve: {
    // React has this hook itself. The stand-in is for versions before 18.
    alias: [
      { find: /^use-sync-external-store\/shim$/, replacement: 'react' },
      { find: /^use-sync-external-store\/shim\/(?=with)/, replacement: 'use-sync-external-store/' },
    ],
  },
  cacheDir: '.build/vite',
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    // The policy admits no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // These have run by then. Naming them costs bytes, and Firefox fails a preload of the entry.
      resolveDependencies: (_, dependencies) => dependencies.filter((file) => !firstScripts.test(file)),
    },
    reportCompressedSize: false,
    rolldownOptions: {
      output: isSsrBuild
        ? {}
        : {
            entryFileNames: 'assets/entry-[hash].js',
            // The entry lists every file, and a hash does not compress.
            chunkFileNames: 'assets/[name]-[hash:7].js',
            codeSplitting: { groups: chunkGroups },
          },
      // Waiting for the content to load would be reported as a slow plugin.
      checks: { bundlerTimings: false },
    },
  },
}));
