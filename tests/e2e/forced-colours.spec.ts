import { expect, test, visit } from './support/fixtures.ts';

test.use({ contextOptions: { forcedColors: 'active', reducedMotion: 'reduce' } });

const controls = [
  ['a quiz answer', '/cyber-quiz', (page) => page.getByRole('radio').first()],
  ['the auto-advance switch', '/cyber-quiz', (page) => page.getByRole('switch').locator('span').first()],
  ['an assessment type', '/security-assessment', (page) => page.getByRole('radio').first()],
  ['a tool’s tab', '/resources', (page) => page.getByRole('tab').last()],
];

for (const [name, route, find] of controls) {
  test(`${name} shows that it is chosen without our colours`, async ({ page }) => {
    await visit(page, route);
    const control = find(page);
    await expect(control).toBeEnabled();
    const before = await control.screenshot();

    await control.click();
    // Neither the pointer nor the focus ring may be what tells them apart.
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    expect(before.equals(await control.screenshot())).toBe(false);
  });
}
