/** Stryker's settings for one folder. */
export const settingsFor = (folder) => ({
  testRunner: 'vitest',
  plugins: ['@stryker-mutator/vitest-runner', './tests/mutation/ignore-wording.mjs'],
  vitest: { configFile: 'tests/mutation/vitest.config.ts', dir: `tests/${folder}` },
  mutate: [`${folder}/**/*.ts`],
  dryRunTimeoutMinutes: 20,
  ignorePatterns: ['dist', '.build', '.data', 'test-results', 'infra'],
  disableTypeChecks: false,
  // Stryker would rewrite it with TypeScript's own API, which version 7 lacks.
  tsconfigFile: 'none',
  incremental: true,
  incrementalFile: `.build/mutation/${folder}.json`,
  tempDirName: `.build/mutation/${folder}-sandbox`,
  reporters: ['progress', 'clear-text', 'html'],
  clearTextReporter: { reportMutants: false, reportTests: false },
  htmlReporter: { fileName: `.build/mutation/${folder}.html` },
});
