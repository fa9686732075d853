import { fc, test } from '@fast-check/vitest';
import { expect } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { drawQuestions, resultMessage, topicsMissedFirst } from '#domain/quiz.ts';
import { quizMachine, scoreOf } from '#machines/quiz.ts';
import { quizRecord } from '#machines/records/quiz.ts';
import { bankOf } from './support/quiz-bank.ts';

function openQuiz(seed = 'test', bankSize = 20) {
  const clock = new SimulatedClock();
  const actor = createActor(quizMachine, { clock, input: { bank: bankOf(bankSize), seed } });
  const toasts = [];
  actor.on('*', ({ type }) => toasts.push(type));
  actor.start();
  const context = () => actor.getSnapshot().context;
  const options = () => context().questions[context().index].options;

  return {
    actor,
    toasts,
    context,
    options,
    send: (type, fields) => actor.send({ type, ...fields }),
    wait: (ms) => clock.increment(ms),
    phase: () => ['finished', 'revealed'].find((tag) => actor.getSnapshot().hasTag(tag)) ?? 'answering',
    answer(isRight) {
      this.send('select', { option: options().findIndex((text) => (text === 'right') === isRight) });
      this.send('submit');
    },
  };
}

/** The rules of the quiz, written down a second time. */
class QuizRules {
  phase = 'answering';
  number = 1;
  score = 0;
  chosen = undefined;
  auto = true;
  waited = 0;
  pace = 'free';
  toasts = [];

  constructor(total) {
    this.total = total;
  }

  select(text) {
    if (this.phase === 'answering' && text) this.chosen = text;
  }

  submit() {
    if (this.phase !== 'answering') return;
    if (!this.chosen) return void this.toasts.push('answer.missing');
    if (this.chosen === 'right') this.score++;
    this.toasts.push(this.chosen === 'right' ? 'answer.right' : 'answer.wrong');
    Object.assign(this, { phase: 'revealed', waited: 0, pace: 'free' });
  }

  next() {
    if (this.phase !== 'revealed') return;
    if (this.number === this.total) this.phase = 'finished';
    else Object.assign(this, { phase: 'answering', number: this.number + 1, chosen: undefined });
  }

  wait(ms) {
    this.waited += ms;
    if (this.auto && this.pace === 'free' && this.waited >= 1500) this.next();
  }

  toggle() {
    Object.assign(this, { auto: !this.auto, waited: 0 });
  }

  hold() {
    if (this.auto && this.pace === 'free') this.pace = 'held';
  }

  release() {
    if (this.pace === 'held') Object.assign(this, { pace: 'free', waited: 0 });
  }

  scroll() {
    this.waited = 0;
  }

  leave() {
    this.pace = 'stopped';
  }

  retry() {
    if (this.phase === 'finished') this.startAfresh();
  }

  startAfresh() {
    Object.assign(this, { phase: 'answering', number: 1, score: 0, chosen: undefined });
  }
}

const plain = (type, rule) => (quiz, rules) => {
  quiz.send(type);
  rules[rule]();
};

const commands = {
  select(quiz, rules, option) {
    rules.select(quiz.options()[option]);
    quiz.send('select', { option });
  },
  wait(quiz, rules, ms) {
    quiz.wait(ms);
    rules.wait(ms);
  },
  submit: plain('submit', 'submit'),
  next: plain('next', 'next'),
  toggle: plain('autoAdvance.toggle', 'toggle'),
  ...Object.fromEntries(
    ['retry', 'startAfresh', 'hold', 'release', 'scroll', 'leave'].map((type) => [type, plain(type, type)]),
  ),
};

const anySeed = fc.string({ unit: 'binary' });
const anySelect = fc.tuple(fc.constant('select'), fc.integer({ min: -1, max: 4 }));
const anyWait = fc.tuple(fc.constant('wait'), fc.oneof(fc.constantFrom(1, 1499, 1500), fc.nat(4000)));
const anyCommand = fc.oneof(
  anySelect,
  anyWait,
  fc.constantFrom(...Object.keys(commands).slice(2)).map((name) => [name]),
);
// Pure chance seldom gets through ten questions, so whole answers are mixed in.
const anyAnswer = fc.tuple(
  anySelect,
  fc.constant(['submit']),
  fc.oneof(anyWait, fc.constantFrom(['next'], ['next'], ['hold'])),
);
const anyPlay = fc.array(fc.oneof(fc.tuple(anyCommand), anyAnswer), { maxLength: 60, size: 'max' });

test('any play, at any pace, follows the rules', () => {
  let fullRuns = 0;
  const property = fc.property(anySeed, fc.constantFrom(20, 20, 3, 1), anyPlay, (seed, bankSize, play) => {
    const quiz = openQuiz(seed, bankSize);
    const rules = new QuizRules(Math.min(bankSize, 10));
    for (const [name, argument] of play.flat()) {
      commands[name](quiz, rules, argument);
      const { index, selected, questions } = quiz.context();
      expect(
        [quiz.phase(), index + 1, questions.length, scoreOf(quiz.context()), quiz.options()[selected]].join(),
      ).toBe([rules.phase, rules.number, rules.total, rules.score, rules.chosen].join());
      if (rules.phase === 'finished' && rules.total === 10) fullRuns++;
    }
    expect(quiz.toasts).toEqual(rules.toasts);
  });
  fc.assert(property, { numRuns: 1000 });
  expect(fullRuns).toBeGreaterThan(50);
}, 120_000);

test('the answer still shows at 1,499 ms, and has gone at 1,500 ms', () => {
  const quiz = openQuiz();
  quiz.answer(true);
  quiz.wait(1499);
  expect(quiz.phase()).toBe('revealed');
  quiz.wait(1);
  expect([quiz.phase(), quiz.context().index]).toEqual(['answering', 1]);
});

test.each([
  [[0, 1, 2, 3, 4], 'Keep studying! Cybersecurity is important for everyone! 📚'],
  [[5, 6], 'Good effort! Keep learning about cybersecurity! 👍'],
  [[7, 8], 'Great job! You have solid cybersecurity knowledge! 🌟'],
  [[9, 10], "Outstanding! You're a cybersecurity expert! 🏆"],
])('scores %j end with "%s"', (scores, message) => {
  for (const score of scores) {
    const quiz = openQuiz();
    for (let index = 0; index < 10; index++) {
      quiz.answer(index < score);
      quiz.wait(1500);
    }
    expect([quiz.phase(), scoreOf(quiz.context())]).toEqual(['finished', score]);
    expect(resultMessage(score, 10)).toBe(message);
  }
});

test('the topics to practise begin with those that were missed', () => {
  const questions = ['a', 'b', 'c', 'd'].map((topic) => ({ topic, correct: 1 }));
  expect(topicsMissedFirst({ questions, answers: [1, 0, 1, 2] })).toEqual(['b', 'd', 'a', 'c']);
});

test('a short run is judged by its percentage', () => {
  expect([resultMessage(3, 3), resultMessage(2, 3)]).toEqual([resultMessage(10, 10), resultMessage(6, 10)]);
});

test.prop([anySeed])('a seed fixes ten different questions, and Try Again draws a new ten', (seed) => {
  const quiz = openQuiz(seed);
  const first = quiz.context().questions;
  expect(new Set(first.map(({ question }) => question)).size).toBe(10);
  expect(openQuiz(seed).context().questions).toEqual(first);

  for (const _ of first) {
    quiz.answer(true);
    quiz.send('next');
  }
  quiz.send('retry');
  const second = quiz.context();
  expect(second.questions.map(({ question }) => question)).not.toEqual(first.map(({ question }) => question));
  expect(openQuiz(second.seed).context().questions).toEqual(second.questions);
});

test('an address with another seed starts that run; its own seed, or none, changes nothing', () => {
  const quiz = openQuiz('a');
  quiz.answer(true);
  for (const seed of ['a', '', undefined]) quiz.send('open', { seed });
  expect(quiz.phase()).toBe('revealed');
  quiz.send('open', { seed: 'b' });
  expect([quiz.phase(), quiz.context().questions]).toEqual(['answering', drawQuestions(bankOf(20), 'b')]);
});

test.prop([fc.integer({ min: 1, max: 10 }), fc.boolean()])(
  'a second student replays a challenge from wherever the first left it, and a plain run is not replayed',
  (answered, isChallenge) => {
    const quiz = openQuiz('class');
    const { questions } = quiz.context();
    if (isChallenge) quiz.send('open', { seed: 'class' });
    for (let count = 0; count < answered; count++) {
      quiz.answer(true);
      quiz.send('next');
    }
    quiz.send('open', { seed: undefined });
    quiz.send('replay');
    expect(quiz.context()).toMatchObject({ questions, isChallenge });
    expect(scoreOf(quiz.context())).toBe(isChallenge ? 0 : answered);
  },
);

test('a record about edited questions, or one that does not add up, starts afresh', () => {
  const quiz = openQuiz('a');
  quiz.answer(true);
  const saved = quizRecord.save(quiz.actor.getSnapshot());
  const seedFrom = (bank, changes) =>
    createActor(quizMachine, {
      input: { bank, seed: 'fresh', saved: { ...saved, ...changes } },
    }).getSnapshot().context.seed;
  const edited = (change) => bankOf(20).map((question) => ({ ...question, ...change }));

  expect(seedFrom(edited({ explanation: 'Reworded.' }))).toBe('a');
  expect(seedFrom(edited({ correct: 0 }))).toBe('fresh');
  expect(seedFrom(bankOf(20), { showing: 'results' })).toBe('fresh');
  expect(seedFrom(bankOf(20), { answers: [] })).toBe('fresh');
  expect(seedFrom(bankOf(20), { showing: 'question', answers: Array(10).fill(0) })).toBe('fresh');
});

test('a snapshot holds the questions of its run, and not the bank', () => {
  expect(JSON.stringify(openQuiz().actor.getSnapshot()).match(/Question \d+/g)).toHaveLength(10);
});

test('over many seeds, each question comes first, and its answer takes each place, about equally often', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => drawQuestions(bankOf(20), String(seed))[0]);
  const counts = new Map();
  for (const key of firsts.map(({ question, correct }) => `${question}, answer ${correct}`)) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(80);
  expect(Math.min(...counts.values())).toBeGreaterThan(20);
  expect(Math.max(...counts.values())).toBeLessThan(85);
});
