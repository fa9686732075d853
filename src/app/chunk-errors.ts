import { preloadModule } from 'react-dom';

const failedImports = new Set<unknown>();

/**
 * The build passes each lazy import through this, with the files that it needs, so that they travel side by side.
 * @public
 */
export function loadLazily<Module>(load: () => Promise<Module>, files: string[] = []) {
  for (const file of files) preloadModule(`/${file}`);
  return load().catch((error) => {
    failedImports.add(error);
    throw error;
  });
}

export const isChunkError = (error: unknown) => failedImports.has(error);

/** `navigator.onLine` is true on any network, even one that leads nowhere. */
export const siteIsReachable = () =>
  fetch('/', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(8000) }).then(
    () => true,
    () => false,
  );
