import { defineConfig } from '@playwright/test';
import siteConfig from '../../playwright.config.ts';

// Workers read this file too, but without the command line.
if (process.argv.includes('--headed')) process.env.MODEL_SLOW_MO ??= '250';

export default defineConfig({
  ...siteConfig,
  testDir: '.',
  outputDir: '../../test-results/model',
  workers: process.env.MODEL_SLOW_MO ? 1 : 2,
  timeout: process.env.MODEL_SLOW_MO ? 0 : 120_000,
  // Tracing slows every step, so a path that fails is played again with it. It fails even if that passes.
  retries: 1,
  failOnFlakyTests: true,
  expect: { timeout: 5000 },
  reporter: [
    ['dot'],
    ['html', { outputFolder: '../../test-results/model-report/paths', open: 'never', title: 'Model paths' }],
    ['./framework/reporter.ts'],
    ['../support/no-skips.ts'],
  ],
  use: {
    ...siteConfig.use,
    trace: 'on-first-retry',
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
    reducedMotion: process.env.MODEL_SLOW_MO ? 'no-preference' : 'reduce',
    launchOptions: { ...siteConfig.use.launchOptions, slowMo: Number(process.env.MODEL_SLOW_MO ?? 0) },
  },
});
