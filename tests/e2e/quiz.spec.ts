import content from '#content/quiz.ts';
import { drawQuestions } from '#domain/quiz.ts';
import { htmlOf } from '../support/built-site.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { boxOf, expectInView, overlap } from './support/geometry.ts';
import { QuizPage } from './support/quiz-page.ts';
import { sweptUnless } from './support/sweep.ts';

needsShippedContent(test);

const questions = drawQuestions(content.questions, 'test');
const outline = (page) => page.locator('main ol').last().textContent();

test('the prerendered page holds no question, and the first arrives without moving anything', async ({
  page,
}) => {
  const html = htmlOf('/cyber-quiz');
  expect(html).toContain('The quiz needs JavaScript.');
  expect(html).not.toContain('type="radio"');

  await page.goto('/cyber-quiz');
  await expect(page.getByRole('radio')).toHaveCount(4);
  const shift = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThanOrEqual(0.01);
});

test('each visit draws afresh, and its challenge link replays it', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz');
  const first = { outline: await outline(page), screen: await quiz.read() };
  await quiz.press('Copy challenge link');
  await quiz.see({ toast: 'Challenge link copied' });
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await quiz.open('/cyber-quiz');
  expect(await outline(page)).not.toBe(first.outline);
  await quiz.open(link);
  expect(await outline(page)).toBe(first.outline);
  expect(await quiz.read()).toEqual({ ...first.screen, isChallengeAddress: true });
});

async function answer(quiz, count) {
  for (const { correct } of questions.slice(0, count)) {
    await quiz.choose(correct);
    await quiz.pressMainButton();
    await quiz.wait(1500);
  }
}

test('the results survive a link and Back, and a reload; Try Again takes the seed out of the address', async ({
  page,
}) => {
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz?seed=test');
  await answer(quiz, 10);
  await expect(page.locator('main a[href^="/haunted-hex/practice/"]')).toHaveCount(1);
  const readNext = page.getByRole('region', { name: 'Review of your answers' }).getByRole('link').first();
  await quiz.leaveAndComeBack(0, () => readNext.click());
  await quiz.see({ result: { score: '10/10' } });
  await quiz.reload();
  await quiz.see({ result: { score: '10/10' } });

  await quiz.press('Try Again');
  await expect(page).toHaveURL('/cyber-quiz');
  const second = await quiz.read();
  expect(second).toMatchObject({ position: 'Question 1 of 10', seed: expect.not.stringMatching('test') });
  await quiz.reload();
  await quiz.see(second);
});

test('a reload keeps question 5, until the visitor starts afresh or opens another seed', async ({ page }) => {
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz?seed=test');
  await answer(quiz, 4);
  await quiz.choose(2);
  await quiz.open('/cyber-quiz');
  await quiz.see({ position: 'Question 5 of 10', score: 'Score: 4/10', chosen: 2, seed: 'test' });
  await quiz.press('Start afresh');
  await quiz.see({ position: 'Question 1 of 10', score: 'Score: 0/10', chosen: -1 });

  await answer(quiz, 1);
  await quiz.open('/cyber-quiz?seed=other');
  await quiz.see({ position: 'Question 1 of 10', seed: 'other' });
});

test('any text is a seed', async ({ page }) => {
  const quiz = new QuizPage(page);
  for (const seed of ['1e3', ' कक्षा 9 & <b>"🔒"</b> 100% #a+b ']) {
    await quiz.open(`/cyber-quiz?seed=${encodeURIComponent(seed)}`);
    await quiz.see({ seed, options: drawQuestions(content.questions, seed)[0].options });
  }
});

test('a whole run needs only the keyboard', async ({ page }) => {
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz?seed=test');
  await page.getByRole('heading', { name: questions[0].question }).focus();

  for (const [index, { question, correct }] of questions.entries()) {
    await expect(page.getByRole('heading', { name: question })).toBeFocused();
    for (const key of ['Tab', 'Space', ...Array(correct).fill('ArrowDown'), 'Enter'])
      await page.keyboard.press(key);
    await expect(page.locator('main button[type=submit]')).toBeFocused();
    await (index % 2 ? page.keyboard.press('Enter') : quiz.wait(1500));
  }

  await expect(page.getByRole('heading', { name: 'Quiz Complete!' })).toBeFocused();
  await quiz.see({ result: { score: '10/10' } });
  await page.clock.resume();
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('form h2')).toBeFocused();
});

for (const [width, height] of [
  [360, 720],
  [720, 360],
  [853, 480],
]) {
  test(
    `at ${width} x ${height} px a keyboard keeps its focus and the lesson in sight`,
    sweptUnless(width === 360),
    async ({ page }) => {
      await page.setViewportSize({ width, height });
      const quiz = new QuizPage(page);
      await quiz.open('/cyber-quiz?seed=test');
      const focused = page.locator(':focus');
      await quiz.heading.focus();
      for (const _ of questions) {
        for (const key of ['Tab', 'Space', 'Enter']) await page.keyboard.press(key);
        await expectInView(focused, quiz.lesson);
        await page.keyboard.press('Enter');
        await expectInView(focused, quiz.lesson);
      }
      await expectInView(page.locator('div:has(> #quiz-score)'));
      await quiz.button('Start Challenge Again').press('Enter');
      await expectInView(focused);
      for (const key of ['Tab', 'Space', 'Enter']) await page.keyboard.press(key);
      for (const name of ['Start afresh', 'Bring my answers back']) {
        await quiz.button(name).press('Enter');
        await expectInView(focused);
      }
      await expectInView(quiz.lesson);
    },
  );
}

test('a double click on Next moves on once, and asks for no answer', async ({ page }) => {
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz?seed=test');
  await quiz.choose(questions[0].correct);
  await quiz.pressMainButton();
  await quiz.button('Next Question').dblclick();
  await quiz.wait(1500);
  await quiz.see({ position: 'Question 2 of 10', toast: 'Correct! 🎉' });
});

test('auto-advance leaves a reader on the explanation, whose link leads on', async ({ page }) => {
  const { readNext } = questions[0];
  const quiz = new QuizPage(page);
  await quiz.open('/cyber-quiz?seed=test');
  await quiz.choose(0);
  await quiz.pressMainButton();
  const link = page.getByRole('region', { name: 'Explanation' }).getByRole('link', { name: readNext.label });
  await link.focus();
  await quiz.wait(1500);
  await quiz.see({ position: 'Question 2 of 10' });
  await expect(link).toBeFocused();
  await expect(link).toHaveAttribute('href', readNext.href);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  for (const [width, height] of [
    [360, 720],
    [720, 360],
    [720, 330],
    [1024, 600],
  ]) {
    test(
      `at ${width} x ${height} px every lesson appears in view, and moves nothing`,
      sweptUnless(width === 360),
      async ({ page }) => {
        await page.setViewportSize({ width, height });
        const quiz = new QuizPage(page);
        await quiz.open('/cyber-quiz?seed=test');
        const button = page.locator('main button[type=submit]');
        for (const { explanation } of questions) {
          await quiz.choose(0);
          await button.scrollIntoViewIfNeeded();
          const before = await boxOf(button);
          await quiz.pressMainButton();
          await expectInView(quiz.lesson);
          expect(await boxOf(button)).toEqual(before);

          await quiz.wait(1500);
          await expect(quiz.lesson).toContainText(explanation);
          await expectInView(page.locator('main h2[tabindex]'), quiz.lesson);
        }
      },
    );
  }
});

for (const [width, height] of [
  [320, 568],
  [1024, 700],
]) {
  test(
    `at ${width} px a wrong answer is accessible, no toast covers the card, and the next question is in view`,
    sweptUnless(width === 320),
    async ({ page }) => {
      await page.setViewportSize({ width, height });
      const quiz = new QuizPage(page);
      await quiz.open('/cyber-quiz?seed=test');
      await quiz.choose((questions[0].correct + 1) % 4);
      await quiz.pressMainButton();
      await quiz.see({ toast: 'Incorrect. Try the next one!' });
      await expect(quiz.toast).toHaveCSS('opacity', '1');

      expect(
        overlap(await boxOf(quiz.toast), await boxOf(page.locator('main form'), { belowBar: true })),
      ).toBe(false);
      await expect(page.getByRole('radio', { name: /Your answer$/ })).toBeChecked();
      await expect(page.getByRole('radio', { name: /Correct answer$/ })).toHaveCount(1);
      await quiz.wait(1500);
      await expect(page.getByRole('heading', { name: questions[1].question })).toBeInViewport({ ratio: 1 });

      await quiz.autoAdvanceSwitch.click();
      await quiz.choose((questions[1].correct + 1) % 4);
      await quiz.pressMainButton();
      await quiz.wait(3000);
      await page.clock.resume();
      await expectAccessible(page);
    },
  );
}
