import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startSite } from '../../support/site-process.ts';

export { expect };

/** Notes console errors, uncaught errors, policy violations and requests to another origin. */
export async function watchProblems(context, site) {
  const seen = [];
  const allowed = [];
  context.on('console', (message) => message.type() === 'error' && seen.push(message.text()));
  context.on('weberror', (event) => seen.push(String(event.error())));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== site.url) seen.push(`Request to ${request.url()}`);
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI} ${event.sample}`);
    });
  });
  return {
    allow: (pattern) => allowed.push(pattern),
    unexpected: () => seen.filter((text) => !allowed.some((pattern) => pattern.test(text))),
  };
}

export const test = base.extend({
  /** Settings of the server, for `test.use({ siteEnv })` at the top of a file. */
  siteEnv: [{}, { scope: 'worker', option: true }],

  site: [
    async ({ siteEnv }, use) => {
      const site = await startSite(siteEnv);
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Any of those fails the test. One that provokes it says so with `problems.allow(/pattern/)`. */
  problems: [
    async ({ context, site }, use) => {
      const problems = await watchProblems(context, site);
      await use(problems);
      expect(problems.unexpected()).toEqual([]);
    },
    { auto: true },
  ],
});

export const bar = (page) => page.getByRole('banner');

export const notifications = (page) => page.getByRole('region', { name: /^Notifications/ });

/** Opens a page and waits until it has hydrated: the toast region is the last thing to mount. */
export async function visit(page, path) {
  const response = await page.goto(path);
  await page.locator('section[aria-label^="Notifications"]').waitFor({ state: 'attached' });
  return response;
}

const besideAxeBuilder = createRequire(import.meta.resolve('@axe-core/playwright'));
const axeScript = readFileSync(besideAxeBuilder.resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page) {
  // Once for a document. Left to itself, AxeBuilder sends the unminified script twice for every check.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axeScript};0`);
  const { violations } = await new AxeBuilder({ page, axeSource: '0' })
    // The site has no frames, so axe needs no second page to gather their results.
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(' | ')}`),
  ).toEqual([]);
}
