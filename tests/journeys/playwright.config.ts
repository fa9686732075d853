import { defineConfig } from '@playwright/test';
import modelConfig from '../model/playwright.config.ts';

export default defineConfig({
  ...modelConfig,
  testDir: '.',
  outputDir: '../../test-results/journeys',
  // A walk that fails is played many times more as it shrinks.
  timeout: 600_000,
  retries: 0,
  reporter: [['dot'], ['../support/no-skips.ts']],
  use: { ...modelConfig.use, screenshot: 'off' },
});
