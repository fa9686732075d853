import { describe, expect, onTestFinished, test } from 'vitest';
import { startSite } from '../support/site-process.ts';
import { startFirefox } from './support/engines.ts';
import { journeys } from './support/journeys.ts';
import { visitor } from './support/visitor.ts';

describe('as in every engine', () => journeys(startFirefox));

test('a narrow page has its true height before it is marked as laid out, so no anchor drifts', async () => {
  const site = await startSite();
  onTestFinished(() => site.stop());
  const { driver, stop } = await startFirefox();
  onTestFinished(stop);
  await driver.manage().window().setRect({ width: 500, height: 900 });
  await visitor(driver, site.url).open('/blog/ransomware-2024');
  const estimated = await driver.executeScript(`
    for (const element of document.querySelectorAll('[data-laid-out]')) delete element.dataset.laidOut;
    return [...document.querySelectorAll('main *')].filter(
      (element) => getComputedStyle(element).contentVisibility === 'auto',
    ).length;`);
  expect(estimated).toBe(0);
});
