import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Manifest } from 'vite';
import type * as ServerEntry from '../../src/entry-server.tsx';
import { stylesheetKey } from './document.ts';
import { entryKey } from './page-scripts.ts';

export interface App {
  manifest: Manifest;
  server: typeof ServerEntry;
}

/** Builds the browser's files into `siteDir`, and loads a build of the same app for rendering here. */
export async function bundleApp(siteDir: string, define: Record<string, string>): Promise<App> {
  await build({
    logLevel: 'warn',
    define,
    build: {
      outDir: siteDir,
      manifest: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: [entryKey, stylesheetKey] },
    },
  });
  const manifest: Manifest = JSON.parse(await readFile(join(siteDir, '.vite/manifest.json'), 'utf8'));
  await rm(join(siteDir, '.vite'), { recursive: true });

  await mkdir('.build', { recursive: true });
  const serverDir = await mkdtemp(resolve('.build/server-'));
  try {
    await build({
      logLevel: 'warn',
      define,
      build: {
        ssr: 'src/entry-server.tsx',
        outDir: serverDir,
        copyPublicDir: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    });
    return { manifest, server: await import(pathToFileURL(join(serverDir, 'entry-server.js')).href) };
  } finally {
    await rm(serverDir, { recursive: true });
  }
}
