import { bar, expect } from '../../e2e/support/fixtures.ts';

const covers = [
  [
    'the phone’s menu',
    'phone',
    (page) => bar(page).getByRole('button', { name: 'Menu' }).tap(),
    'navigation',
    'Menu',
  ],
  ['the search', 'phone', (page) => page.keyboard.press('Control+k'), 'dialog', 'Search'],
  [
    'the More menu',
    'desktop',
    (page) => bar(page).getByRole('button', { name: 'More' }).click(),
    'link',
    'Haunted Hex',
  ],
];

/** A move for each thing that can open over a page, which stays for 5 s. `move` has their `when` and `event`. */
export const coveringMoves = (move) =>
  covers.map(([what, screen, open, role, name]) => ({
    ...move,
    says: `Open ${what} for 5 s`,
    on: [screen],
    async play(flow) {
      const cover = (role === 'dialog' ? flow.page : bar(flow.page)).getByRole(role, { name });
      await flow.takeAim();
      await open(flow.page);
      await expect(cover).toBeVisible();
      await flow.wait(5000);
      await flow.page.keyboard.press('Escape');
      await expect(cover).toBeHidden();
    },
  }));

/** By the bar's link, or the phone's menu's, to the page's plain address. */
export async function leaveAndReturnByMenu(flow, address) {
  const { page } = flow;
  const title = await page.title();
  await flow.takeAim();
  await bar(page).locator('a[href="/"]').first().click();
  await expect(page).not.toHaveTitle(title);
  await page.evaluate(() => scrollTo(0, 900));
  const menu = bar(page).getByRole('button', { name: 'Menu' });
  if (await menu.isVisible()) await menu.click();
  await flow.takeAim();
  await bar(page).locator(`a[href="${address}"]:visible`).click();
  await expect(page).toHaveTitle(title);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
}
