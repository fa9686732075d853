import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, devices, type Page } from '@playwright/test';
import { median } from './median.ts';

// Playwright's locators run on the page's slowed thread, also inside a tap's events. These stay out of its way.
const isThere = (page: Page, selector: string) =>
  page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);

const timeToAimMs = 300;

export const threats = '[aria-label="Play area"] button';

async function tap(page: Page, selector: string) {
  const centre = await page.evaluate((wanted) => {
    const target = document.querySelector(wanted);
    target?.scrollIntoView({ block: 'nearest' });
    const box = target?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  if (!centre) return;
  await sleep(timeToAimMs);
  await page.touchscreen.tap(centre.x, centre.y);
  await sleep(timeToAimMs);
}

/** Every other question waits for the automatic advance. */
export async function playQuiz(page: Page) {
  for (let question = 1; await isThere(page, 'main [type=radio]'); question++) {
    if (question > 100) throw new Error('The quiz did not end.');
    await tap(page, 'main [type=radio]');
    await tap(page, 'main [type=submit]');
    if (question % 2 === 0) await sleep(1500);
    else await tap(page, 'main [type=submit]');
  }
  await tap(page, 'main header button');
}

export async function playGame(page: Page) {
  const startPauseOrResume = '#mission-bar button';
  for (let press = 0; press < 3; press++) await tap(page, startPauseOrResume);
  while (await isThere(page, '[role=timer]')) {
    await tap(page, threats);
    await sleep(100);
  }
}

function watchInteractions() {
  const durations = new Map<unknown, number>();
  const options = { type: 'event', durationThreshold: 16 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const id = 'interactionId' in entry && entry.interactionId;
      if (id) durations.set(id, Math.max(entry.duration, durations.get(id) ?? 0));
    }
  }).observe(options);
  return durations;
}

/** From a tap to the next paint, on a phone's screen with the processor four times slower. */
export async function timeInteractions(browser: Browser, url: string, play: (page: Page) => Promise<void>) {
  const page = await browser.newPage(devices['Pixel 7']);
  await page.goto(url, { waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const watched = await page.evaluateHandle(watchInteractions);
  await play(page);
  const durations = await watched.evaluate((all) => [...all.values()]);
  await page.close();
  if (durations.length === 0) throw new Error(`No tap was timed on ${url}.`);
  return { taps: durations.length, typicalMs: median(durations), slowestMs: Math.max(...durations) };
}
