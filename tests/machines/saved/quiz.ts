import fc from 'fast-check';
import { quizMachine } from '#machines/quiz.ts';
import { quizRecord } from '#machines/records/quiz.ts';
import { bankOf } from '../support/quiz-bank.ts';

const select = fc.nat(3).map((option) => ({ type: 'select', option }));
const anyStep = fc.oneof(
  select,
  fc.nat(2000),
  fc.constantFrom('a', 'b', undefined).map((seed) => ({ type: 'open', seed })),
  fc
    .constantFrom(
      'submit',
      'next',
      'retry',
      'replay',
      'startAfresh',
      'undo',
      'autoAdvance.toggle',
      'hold',
      'release',
      'leave',
    )
    .map((type) => ({ type })),
);
const answer = fc.tuple(select, fc.constant({ type: 'submit' }), fc.constantFrom(0, 1500, { type: 'next' }));

function screen(state) {
  const { seed, questions, index, selected, answers, autoAdvance, isChallenge, discarded } = state.context;
  const shown = { seed, questions, index, selected, answers, autoAdvance, isChallenge, discarded };
  return {
    ...shown,
    phase: state.value.revealed?.verdict ?? state.value,
    isCounting: state.hasTag('counting down'),
  };
}

export default {
  machine: quizMachine,
  format: quizRecord,
  // Short, so that many runs reach the results.
  input: (saved) => ({ bank: bankOf(3), seed: 'fresh', saved }),
  steps: fc.array(fc.oneof(fc.tuple(anyStep), answer), { maxLength: 20 }).map((steps) => steps.flat()),
  screen,
  interrupted: (state) => ({ ...screen(state), isCounting: false }),
};
