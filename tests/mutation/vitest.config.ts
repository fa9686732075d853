import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.build/vitest',
  test: {
    // Stryker's settings name the folder, so each is judged by its own tests.
    include: ['**/*.test.ts'],
    exclude: [
      // It compares the charts with the machines' text, which would kill mutants that no behaviour does.
      'docs.test.ts',
      // It loads every machine inside a test, so Stryker would take code that runs at load for code that tests run.
      'inspector.test.ts',
    ],
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 120_000,
  },
});
