import content from '#content/game.ts';
import { planSpawns } from '#domain/game/spawns.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, expectAccessible, test, visit } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { boxOf, expectInView, isInside, overlap } from './support/geometry.ts';
import { sweptUnless } from './support/sweep.ts';

needsShippedContent(test);
test.use({ reducedMotion: 'reduce' });

const spawnsOf = (scenario) => planSpawns(scenario, 'test');
const [busiest] = content.scenarios.toSorted((a, b) => spawnsOf(b).length - spawnsOf(a).length);
const interval = busiest?.threats[0].speed;

async function openGame(page, search = `?seed=test&scenario=${busiest.id}`) {
  const game = new GamePage(page);
  await game.open(`/cyber-game${search}`);
  return game;
}

test('each card gives its facts and starts its scenario', async ({ page }) => {
  const game = await openGame(page);
  for (const scenario of content.scenarios) {
    const { name, difficulty, description, duration, threats } = scenario;
    await expect(page.getByRole('listitem').filter({ has: game.button(`Play ${name}`) })).toContainText(
      `${difficulty}Play ${name}${description}${duration} s · ${threats.length} threat`,
    );
    await game.startScenario(scenario);
    await game.see({ title: name, toast: `${name} - Mission Started!` });
    await page.clock.fastForward(duration * 1000);
  }
});

test('a challenge link, copied before or after playing, gives the same run', async ({ page }) => {
  const game = await openGame(page, '');
  await page.getByLabel('Scenario', { exact: true }).selectOption(busiest.id);
  const link = await game.challengeLink();
  await game.press('Start Challenge');
  await game.wait(interval * 8);
  const run = await game.read();
  await page.clock.fastForward(busiest.duration * 1000);
  await game.see({ buttons: ['Start Challenge Again'] });
  await expect(page.locator('main a[href^="/haunted-hex/practice/"]')).toHaveCount(1);
  expect([await game.challengeLink(), page.url()]).toEqual([link, link]);

  // As a pupil, who has nothing saved.
  await page.evaluate(() => sessionStorage.clear());
  await game.open(link);
  await game.see({ message: expect.stringContaining(`This link’s mission: ${busiest.name}`) });
  await game.press('Start Challenge');
  await game.wait(interval * 8);
  await game.see(run);
  await game.press('Restart Mission');
  await game.wait(interval * 8);
  await game.see(run);

  await game.press('Pause');
  await game.press('Start afresh');
  await expect(page).toHaveURL('/cyber-game');
  await game.open('/cyber-game?scenario=no-such-thing');
  await game.see({ message: expect.stringContaining('a scenario that is not here') });
  expect((await game.read()).link.seed).not.toBe(run.link.seed);
});

test('a mission needs only the keyboard, and never drops the focus', async ({ page }) => {
  const game = await openGame(page);
  await game.button(`Play ${busiest.name}`).press('Enter');
  await expect(game.area).toBeFocused();
  // Tab stops on the area only while it has no threat.
  await expect(game.area).toHaveAttribute('tabindex', '0');

  await game.wait(interval * 4);
  await expect(game.threats.first()).toBeFocused();
  await expect(game.area).toHaveAttribute('tabindex', '-1');
  for (const [key, left] of [
    ['Enter', 3],
    ['4', 2],
    ['Tab', 2],
    ['Space', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(game.threats).toHaveCount(left);
    await expect(game.threats.and(page.locator(':focus'))).toHaveCount(1);
  }

  // P works on the threats, and on the button that it gives the focus to.
  await page.keyboard.press('p');
  await expect(game.button('Resume')).toBeFocused();
  await expect(game.button('Resume')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('P');
  await expect(game.threats).toBeFocused();
  await game.button('Pause').press('p');
  await game.button('Resume').press('Enter');

  // The search hands the focus back to the threat, which is under the paused panel by then.
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').press('Escape');
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.press('Enter');

  // Held down, Enter takes one threat and no more.
  await page.keyboard.down('Enter');
  await expect(game.area).toBeFocused();
  await game.wait(interval);
  await expect(game.threats).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(game.threats).toHaveCount(1);

  await page.clock.fastForward(busiest.duration * 1000);
  await expect(game.area.getByRole('heading', { name: /^Mission Complete!/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await game.see({ buttons: ['Start Challenge Again'] });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  for (const [width, height] of [
    [320, 568],
    [360, 720],
    [802, 293],
    [568, 320],
    [667, 331],
    [1024, 700],
    [1920, 1080],
  ]) {
    test(
      `at ${width} x ${height} px all is in view, threats keep apart, and toasts keep off`,
      sweptUnless(width === 360),
      async ({ page }) => {
        await page.setViewportSize({ width, height });
        const game = await openGame(page);
        await game.button(`Play ${busiest.name}`).tap();
        const area = await boxOf(game.area);
        await expectInView(game.area, ...game.controls);

        // The roomy cells are full at 20 threats, and the tight ones nearly so at the end.
        let played = 0;
        for (const { at, id } of spawnsOf(busiest)
          .slice(0, 59)
          .filter(({ id }, _, all) => id === 20 || id === all.length)) {
          await page.clock.fastForward(at - played);
          played = at;
          await expect(game.threats).toHaveCount(id);
          const boxes = await game.threats.evaluateAll((all) =>
            all.map((threat) => threat.getBoundingClientRect().toJSON()),
          );
          const misplaced = boxes.filter(
            (box) =>
              !isInside(box, area) ||
              Math.min(box.width, box.height) < 24 ||
              box.left - area.left > area.width * 0.8 + 1 ||
              box.top - area.top > area.height * 0.7 + 1 ||
              boxes.some((other) => other !== box && overlap(box, other)),
          );
          expect(misplaced.map(({ left, top }) => `threat at ${left}, ${top}`)).toEqual([]);
        }

        await game.threats.first().tap();
        const [{ kind }] = spawnsOf(busiest);
        await game.see({
          score: String(kind.points),
          toast: `Neutralized ${kind.name}! +${kind.points} points`,
        });
        const emergencyLink = page.getByRole('banner').getByRole('link', { name: 'Emergency' });
        expect(overlap(await boxOf(game.toast), await boxOf(emergencyLink))).toBe(false);
        expect(isInside(await boxOf(game.toast.locator('[data-title]')), await boxOf(game.toast))).toBe(true);
        for (const scroll of [0, 150]) {
          await page.evaluate((top) => scrollTo(0, top), scroll);
          expect(overlap(await boxOf(game.toast), await boxOf(game.area, { belowBar: true }))).toBe(false);
        }
      },
    );
  }
});

test.describe('the clock stops when the play area goes out of view', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  const ways = {
    'by turning the phone': (page) => page.setViewportSize({ width: 720, height: 300 }),
    'by a Tab past the last threat': async (page, game) => {
      await game.threats.last().focus();
      await page.keyboard.press('Tab');
    },
    'by scrolling': (page) => page.evaluate(() => scrollBy(0, 200)),
    'under the menu': (page) => page.getByRole('banner').getByRole('button', { name: /menu/i }).tap(),
  };
  for (const [way, loseSight] of Object.entries(ways)) {
    test(way, async ({ page }) => {
      const game = await openGame(page);
      await game.press('Start Challenge');
      await game.wait(interval * 3);
      const { timeLeft } = await game.read();
      await loseSight(page, game);
      await game.see({ buttons: ['Resume', 'Restart Mission'] });
      await game.wait(5000);
      await game.see({ timeLeft });

      await page.keyboard.press('Escape');
      await page.keyboard.press('p');
      await game.see({ buttons: ['Pause', 'Restart Mission'] });
      await expectInView(game.area, ...game.controls);
    });
  }
});

test('after a link or a reload the mission comes back paused, and another seed replaces it', async ({
  page,
}) => {
  const game = await openGame(page, '');
  await game.startScenario(busiest);
  await game.wait(interval * 3 + 400);
  await game.threats.first().click();
  const paused = {
    ...(await game.read()),
    buttons: ['Resume', 'Restart Mission'],
    focus: expect.anything(),
    message: expect.stringContaining('Paused'),
  };
  expect(Number(paused.score)).toBeGreaterThan(0);

  await game.leaveAndComeBack(busiest.duration * 1000);
  await game.see(paused);

  await game.press('Resume');
  await game.reload();
  await game.wait(5000);
  await game.see(paused);
  await game.press('Resume');
  await game.wait(interval - 400);
  await expect(game.threats).toHaveCount(3);

  await game.open('/cyber-game?seed=other');
  await game.see({ buttons: ['Start Challenge'], link: { seed: 'other' } });
});

test('on the real clock a threat arrives, bursts, and leaves nothing behind', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const game = new GamePage(page);
  await visit(page, '/cyber-game');
  await game.startScenario(busiest);
  await game.threats.first().waitFor();
  const burst = page.locator('.burst');
  await Promise.all([burst.waitFor(), game.threats.first().click()]);
  await expect(burst).toHaveCount(0);
});

test('a running, a paused and a finished mission are accessible', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const game = await openGame(page);
  await game.startScenario(busiest);
  await game.wait(interval * 6);
  await page.clock.resume();
  await expectAccessible(page);
  await game.press('Pause');
  await expectAccessible(page);
  await game.press('Resume');
  await page.clock.fastForward(busiest.duration * 1000);
  await expect(game.toast).toHaveCSS('opacity', '1');
  await expectAccessible(page);
});
