import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const folders = (process.env.PATH ?? '').split(delimiter);
const onPath = (name: string) => folders.map((folder) => join(folder, name));

export function findBrowser(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  return [...names.flatMap(onPath), chromium.executablePath()].find(existsSync);
}

// Chromium loads two pages of its own address bar into every window, which is a third of a short test's time.
// The flag replaces Playwright's, so the rest are those of its list that keep the browser quiet and predictable.
const unwantedFeatures = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export function browserLaunchOptions() {
  return {
    executablePath: findBrowser(),
    args: ['--disable-quic', '--disable-gpu', `--disable-features=${unwantedFeatures.join(',')}`],
  };
}

/** The headless shell is Chromium's engine without the browser around it, and opens a page with less work. */
export function testLaunchOptions() {
  const shell = process.env.CHROMIUM_PATH ? undefined : onPath('chromium-headless-shell').find(existsSync);
  return { ...browserLaunchOptions(), ...(shell && { executablePath: shell }) };
}
