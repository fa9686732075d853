import { expect, test } from 'vitest';
import game from '#content/game.ts';
import quiz from '#content/quiz.ts';
import { loadContent } from '#scripts/content/load.ts';
import { scenarios as rules } from '../machines/support/game-rules.ts';
import { hasOwnContent } from '../support/shipped-content.ts';
import { asModule, company, navigation, scratchProject } from './support/project.ts';

/** Loads one edited content file as the build would. */
async function load(name, data) {
  const schemas = ['fields', 'company', 'navigation', name].map((schema) => `content/schemas/${schema}.ts`);
  const files = Object.entries({ company, navigation, [name]: data }).map(([file, fields]) => [
    `content/${file}.ts`,
    asModule(fields),
  ]);
  return loadContent('full', await scratchProject(schemas, Object.fromEntries(files)));
}

const question = {
  topic: 'Topic',
  question: 'Why?',
  options: ['a', 'b', 'c', 'd'],
  correct: 3,
  explanation: 'So.',
};
const threat = {
  name: 'Worm',
  icon: 'worm',
  points: 5,
  color: 'info',
  speed: 2000,
  what: 'A.',
  defence: 'B.',
};
const scenario = {
  id: 'a',
  name: 'A',
  description: 'A.',
  icon: 'bug',
  duration: 60,
  difficulty: 'Easy',
  threats: [threat],
};

test.each([
  [{ correct: 4 }, 'content/quiz.ts: questions.1.correct: 4 is not an option.'],
  [{ correct: -1 }, 'content/quiz.ts: questions.1.correct: -1 is not an option.'],
  [
    { options: ['a', 'b', 'c'] },
    'content/quiz.ts: questions.1.options: A question has exactly four options.',
  ],
  [{ options: ['a', 'b', 'c', 'a'] }, 'content/quiz.ts: questions.1.options.3: This option is there twice.'],
])('a question with %j stops the build', async (mistake, message) => {
  await expect(load('quiz', { ...quiz, questions: [question, { ...question, ...mistake }] })).rejects.toThrow(
    message,
  );
});

test.each([
  [{ id: 'a' }, 'content/game.ts: scenarios.1: Another scenario has this id.'],
  [{ threats: [] }, 'content/game.ts: scenarios.1.threats: A scenario needs at least one threat.'],
  [
    { threats: [{ ...threat, speed: 0 }] },
    'content/game.ts: scenarios.1.threats.0.speed: Write a whole number',
  ],
])('a scenario with %j stops the build', async (mistake, message) => {
  const scenarios = [scenario, { ...scenario, id: 'b', ...mistake }];
  await expect(load('game', { ...game, scenarios })).rejects.toThrow(message);
});

test('an empty bank or list of scenarios is an empty section, and a short one is not', async () => {
  expect((await load('quiz', { ...quiz, questions: [] })).emptySections).toEqual(['/cyber-quiz']);
  expect((await load('game', { ...game, scenarios: [] })).emptySections).toEqual(['/cyber-game']);
  expect((await load('quiz', { ...quiz, questions: [question] })).emptySections).toEqual([]);
});

test.for(rules)('$name has the figures of the rules', { skip: hasOwnContent }, ({ threats, ...figures }) => {
  expect(game.scenarios.find(({ id }) => id === figures.id)).toMatchObject({ ...figures, threats });
});

test('picking by length or by position does no better than guessing', { skip: hasOwnContent }, () => {
  const byPosition = [0, 0, 0, 0];
  const byLength = [0, 0, 0, 0];
  for (const { options, correct } of quiz.questions) {
    byPosition[correct]++;
    byLength[options.filter(({ length }) => length > options[correct].length).length]++;
  }
  expect(Math.max(...byPosition, ...byLength)).toBeLessThanOrEqual(7);
});
