import { defineConfig } from 'vitest/config';
import { noSkipsPlugin } from './tests/support/no-skips.ts';

export default defineConfig({
  cacheDir: '.build/vitest',
  plugins: [noSkipsPlugin],
  test: {
    include: ['tests/**/*.test.ts', 'infra/tests/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Vitest would leave one of two cores idle.
    maxWorkers: '100%',
    // Files share their worker's modules: loading them anew for each was a third of the run.
    isolate: false,
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
