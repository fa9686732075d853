import { defineConfig } from '@playwright/test';
import { findBrowser, testLaunchOptions } from './scripts/setup/find-browser.ts';

// The headless shell has no window. Workers read this file too, but without the command line.
if (process.env.PWDEBUG || process.argv.some((flag) => /^--(headed|debug|ui)\b/.test(flag)))
  process.env.CHROMIUM_PATH ||= findBrowser() ?? '';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: [['dot'], ['./tests/support/no-skips.ts']],
  use: { viewport: { width: 1440, height: 900 }, launchOptions: testLaunchOptions() },
});
