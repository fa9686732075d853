import { expect, test, visit } from './support/fixtures.ts';

test.use({ contextOptions: { forcedColors: 'active', reducedMotion: 'reduce' } });

const controls = [
  ['a quiz answer', '/cyber-quiz', (page) => page.getByRole('radio').first()],
  ['the auto-advance switch', '/cyber-quiz', (page) => page.getByRole('switch').locator('span').last()],
  ['a tool’s tab', '/resources', (page) => page.getByRole('tab').last()],
];

function shapeOf(element) {
  const { borderWidth, translate } = getComputedStyle(element);
  return { borderWidth, translate };
}

for (const [name, route, find] of controls) {
  test(`${name} shows that it is chosen by its shape, not by colour`, async ({ page }) => {
    await visit(page, route);
    const control = find(page);
    const before = await control.evaluate(shapeOf);
    await control.click();
    await expect.poll(() => control.evaluate(shapeOf)).not.toEqual(before);
  });
}

test('the assessment types are the system’s own radio buttons', async ({ page }) => {
  await visit(page, '/security-assessment');
  await expect(page.getByRole('radio').first()).toHaveCSS('appearance', 'auto');
});
