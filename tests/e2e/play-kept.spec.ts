import game from '#content/game.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { gate } from './support/gate.ts';
import { boxOf, expectInView, overlap } from './support/geometry.ts';
import { challengeAt, PracticePage } from './support/practice-page.ts';
import { QuizPage } from './support/quiz-page.ts';
import { sweptUnless } from './support/sweep.ts';

needsShippedContent(test);
test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

const [scenario, another] = game.scenarios;
const teachersLink = `/cyber-game?seed=class&scenario=${scenario?.id}`;

async function scoreOnTeachersLink(page) {
  const mission = new GamePage(page);
  await mission.open(teachersLink);
  await mission.press('Start Challenge');
  await mission.wait(scenario.threats[0].speed * 2);
  await mission.tapOn(mission.threats.first());
  await mission.see({ score: expect.stringMatching(/^[1-9]/) });
  return mission;
}

async function finishMission(page) {
  const mission = await scoreOnTeachersLink(page);
  await page.clock.fastForward(scenario.duration * 1000);
  await mission.see({ buttons: ['Start Challenge Again'] });
  return mission;
}

async function answerQuiz(page, count) {
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz?seed=class');
  for (let answered = 0; answered < count; answered++) await quiz.answerByKeys(0);
  return quiz;
}

test.describe('what is discarded comes back with its address, after a reload too', () => {
  const fromPause = {
    'Start afresh': (mission) => mission.press('Start afresh'),
    'Restart Mission': (mission) => mission.tapOn(mission.button('Restart Mission'), 2),
    'another link': (mission) => mission.open('/cyber-game?seed=other'),
  };
  for (const [way, discard] of Object.entries(fromPause)) {
    test(`a paused mission, after ${way}`, async ({ page }) => {
      const mission = await scoreOnTeachersLink(page);
      await mission.press('Pause');
      const { score, timeLeft, threats } = await mission.read();
      await discard(mission);
      await mission.see({ threats: [] });
      await mission.reload();
      await mission.press('Bring my mission back');
      await mission.see({ score, timeLeft, threats });
      await expect(mission.button('Resume')).toBeFocused();
      await expect(page).toHaveURL(teachersLink);
    });
  }

  test('a result, after two changes of the Scenario list', async ({ page }) => {
    const mission = await finishMission(page);
    const { message, debrief } = await mission.read();
    for (const id of [another.id, '']) await page.getByLabel('Scenario', { exact: true }).selectOption(id);
    await mission.see({ debrief: [] });
    await mission.reload();
    await mission.press('Bring my mission back');
    await mission.see({ message, debrief });
    await expect(page).toHaveURL(teachersLink);
  });

  for (const [way, answers, discard] of [
    ['Start afresh', 3, (quiz) => quiz.press('Start afresh')],
    ['another link', 3, (quiz) => quiz.open('/cyber-quiz?seed=other')],
    ['Try Again', 10, (quiz) => quiz.press('Try Again')],
  ]) {
    test(`a run of the quiz, after ${way}`, async ({ page }) => {
      const quiz = await answerQuiz(page, answers);
      const before = await quiz.read();
      await discard(quiz);
      await expect(page).not.toHaveURL(/class/);
      await quiz.reload();
      await quiz.press('Bring my answers back');
      // The other link is in its turn on offer.
      await quiz.see({ ...before, offersBack: way === 'another link' });
      await expect(quiz.heading).toBeFocused();
      await expect(page).toHaveURL('/cyber-quiz?seed=class');
    });
  }
});

for (const [width, height] of [
  [320, 568],
  [360, 720],
  [802, 293],
  [853, 480],
]) {
  test(
    `at ${width} x ${height} px Resume is in the middle of the paused panel, clear of the rest`,
    sweptUnless(width === 360),
    async ({ page }) => {
      await page.setViewportSize({ width, height });
      const mission = await scoreOnTeachersLink(page);
      await mission.press('Restart Mission');
      await mission.press('Pause');
      const parts = [
        ...['Resume', 'Start afresh', 'Bring my mission back'].map((name) => mission.button(name)),
        mission.area.getByText('The clock has stopped'),
      ];
      await expectInView(...parts);
      const [area, ...boxes] = await Promise.all([mission.area, ...parts].map((part) => boxOf(part)));
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
      expect(boxes[0].left + boxes[0].right).toBeCloseTo(area.left + area.right, -1);
      for (const drawn of await mission.area.locator('.threat-disc:visible').all())
        expect((await boxOf(drawn)).top).toBeGreaterThan(area.top);
      await expect(mission.threats).toHaveCount(0);
    },
  );
}

test.describe('Back and a reload return to the view that was left, and move no focus', () => {
  async function expectReturnTo(screen, link) {
    await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { top } = await boxOf(link);
    const isBack = () => expect.poll(async () => Math.abs((await boxOf(link)).top - top)).toBeLessThan(2);
    await screen.leaveAndComeBack(0, () => link.click());
    await isBack();
    await screen.reload();
    await isBack();
    await expect(screen.page.locator(':focus')).toHaveCount(0);
  }

  test('at the end of the quiz’s review', async ({ page }) => {
    const quiz = await answerQuiz(page, 10);
    const review = page.getByRole('region', { name: 'Review of your answers' });
    for (const answer of await review.getByRole('listitem').all()) await answer.scrollIntoViewIfNeeded();
    await expectReturnTo(quiz, review.getByRole('link').last());
  });

  test('under a debrief', async ({ page }) => {
    await expectReturnTo(await finishMission(page), page.locator('main a[href^="/haunted-hex/practice/"]'));
  });

  test('under a paused mission', async ({ page }) => {
    const mission = await scoreOnTeachersLink(page);
    await mission.press('Pause');
    await expectReturnTo(mission, page.getByRole('contentinfo').locator('a[href="/about"]'));
  });

  async function readWalkthrough(page) {
    const practice = new PracticePage(page);
    await practice.open((await challengeAt('knocking-at-midnight')).address);
    await practice.press('Show hint 1 of 2');
    await practice.giveUp();
    await expect(practice.walkthrough).toBeFocused();
    return [practice, page.getByRole('region', { name: 'Walkthrough' }).getByRole('link').last()];
  }

  test('at the end of a walkthrough', async ({ page }) => {
    await expectReturnTo(...(await readWalkthrough(page)));
  });

  test('unless the visitor has scrolled while the walkthrough was on its way', async ({ page }) => {
    const [practice, link] = await readWalkthrough(page);
    await link.scrollIntoViewIfNeeded();
    const held = gate();
    await page.route('**/walkthroughs/*', (route) => held.promise.then(() => route.continue()));
    await practice.reload();
    await page.mouse.wheel(0, -20_000);
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
    held.release();
    await practice.walkthrough.waitFor();
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  });
});
