import content from '#content/quiz.ts';
import { resultMessage } from '#domain/quiz.ts';
import { quizMachine, scoreOf } from '#machines/quiz.ts';
import { quizRecord } from '#machines/records/quiz.ts';
import { tapBesideRestingFinger } from '../e2e/support/fingers.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { QuizPage } from '../e2e/support/quiz-page.ts';
import { delayEnds } from './framework/events.ts';
import { coveringMoves, leaveAndReturnByMenu } from './shared/covers.ts';

const question = ({ context }) => context.questions[context.index];
const wrongOption = (state) => (question(state).correct + 1) % 4;
const isFinished = (state) => state.hasTag('finished');
const isAsking = (state) => !isFinished(state);
const isAnswering = (state) => state.matches('answering');
const isRevealed = (state) => state.hasTag('revealed');
const isCounting = (state) => state.hasTag('counting down');
const isLast = ({ context }) => context.index === context.questions.length - 1;
const sameQuestion = (before) => ({ question: question(before).question });

// A finger or a button that goes down and comes up again starts a running countdown afresh.
const touch = [{ type: 'hold' }, { type: 'release' }];

const choosing = (says, when, optionIn) => ({
  says,
  when,
  event: (state) => [touch, { type: 'select', option: optionIn(state) }],
  tap: (quiz, state) => quiz.option(optionIn(state)),
});

function answersUpToLast({ context: { questions, index } }) {
  return questions.slice(index, -1).map(({ correct }, place) => (correct + (place % 2)) % 4);
}

const moves = [
  choosing('Choose the right option', isAnswering, (state) => question(state).correct),
  choosing('Choose a wrong option', isAsking, wrongOption),
  {
    says: 'Press Submit Answer',
    when: isAnswering,
    event: { type: 'submit' },
    tap: (quiz) => quiz.mainButton,
    promises: sameQuestion,
  },
  {
    says: 'Wait 1,499 ms and see no change, then 1 ms',
    when: isCounting,
    event: delayEnds('revealDelay'),
    async play(quiz, before) {
      await quiz.wait(1499);
      await quiz.see(screen(before));
      await quiz.wait(1);
    },
  },
  { says: 'Press Next', when: isRevealed, event: { type: 'next' }, tap: (quiz) => quiz.mainButton },
  {
    says: 'Flip the auto-advance switch',
    when: (state) => isAsking(state) && !isLast(state),
    event: { type: 'autoAdvance.toggle' },
    tap: (quiz) => quiz.autoAdvanceSwitch,
    bothTapsCount: true,
  },
  {
    says: 'Answer up to the last question',
    when: (state) =>
      isAnswering(state) &&
      state.context.autoAdvance &&
      !isLast(state) &&
      state.context.selected === undefined,
    event: (state) =>
      answersUpToLast(state).map((option) => [
        { type: 'select', option },
        { type: 'submit' },
        { type: 'next' },
      ]),
    async play(quiz, before) {
      for (const option of answersUpToLast(before)) await quiz.answerByKeys(option);
    },
  },
  {
    says: 'Press Try Again',
    when: isFinished,
    event: { type: 'retry' },
    tap: (quiz) => quiz.button('Try Again'),
  },
  {
    says: 'Press Start afresh',
    when: (state) => isCounting(state) && !isLast(state),
    event: { type: 'startAfresh' },
    tap: (quiz) => quiz.button('Start afresh'),
  },
  {
    says: 'Press Bring my answers back',
    when: (state) => isAsking(state) && !isLast(state) && state.context.discarded,
    event: { type: 'undo' },
    tap: (quiz) => quiz.button('Bring my answers back'),
    promises: ({ context }) => ({ seed: context.discarded.seed }),
  },
  {
    says: 'Wait 5 s',
    when: (state) => isRevealed(state) && !isCounting(state),
    play: (quiz) => quiz.wait(5000),
  },
  {
    says: 'Press Next just after the advance',
    when: isCounting,
    event: delayEnds('revealDelay'),
    async play(quiz) {
      const place = await quiz.placeOf(quiz.mainButton);
      await quiz.settle();
      await quiz.wait(1600);
      await quiz.tapAt(place);
    },
    promises: () => ({ chosen: -1, toast: expect.not.stringContaining('Please select') }),
  },
  {
    says: 'Hold a finger on the lesson for 5 s',
    on: ['phone'],
    when: isCounting,
    event: touch,
    play: (quiz) => quiz.holdFingerOnLesson(5000),
    promises: sameQuestion,
  },
  {
    says: 'Scroll a little after 1 s, and again after 2 s',
    when: isCounting,
    event: { type: 'scroll' },
    async play(quiz) {
      for (const pixels of [-4, 4]) {
        await quiz.wait(1000);
        await quiz.scrollBy(pixels);
      }
    },
    promises: sameQuestion,
  },
  ...coveringMoves({
    when: (state) => isCounting(state) && !isLast(state),
    event: { type: 'leave' },
    promises: sameQuestion,
  }),
  {
    says: 'Press Next beside a resting finger',
    on: ['phone'],
    when: (state) => isCounting(state) && isLast(state),
    event: [touch, { type: 'next' }],
    async play(quiz) {
      await quiz.takeAim();
      await tapBesideRestingFinger(quiz.page, await quiz.placeOf(quiz.mainButton));
    },
  },
  {
    says: 'Press Start Challenge Again',
    when: (state) => state.context.isChallenge && (isFinished(state) || isCounting(state)),
    event: { type: 'replay' },
    tap: (quiz) => quiz.button('Start Challenge Again'),
    promises: ({ context: { seed, questions } }) => ({
      seed,
      question: questions[0].question,
      answered: '0',
      isChallengeAddress: true,
    }),
  },
  {
    says: 'Leave and return by the menu',
    when: isFinished,
    isReturn: true,
    event: [{ type: 'leave' }, { type: 'open' }],
    play: (quiz) => leaveAndReturnByMenu(quiz, '/cyber-quiz'),
    promises: ({ context }) => ({ seed: context.seed, isChallengeAddress: context.isChallenge }),
  },
  {
    says: 'Open a link to another run',
    when: (state) => isFinished(state) || (isAnswering(state) && !isLast(state) && state.context.autoAdvance),
    event: ({ context }) => ({ type: 'open', seed: `${context.seed}2` }),
    isReturn: true,
    play: (quiz, { context }) =>
      quiz.open(`/cyber-quiz?${new URLSearchParams({ seed: `${context.seed}2` })}`),
  },
];

const literally = (text) => text.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);

/** An answer's verdict, the right option, and why. The review also says what was chosen instead. */
function explained({ questions, answers }, index, isReview = false) {
  const { options, correct, explanation } = questions[index];
  const chosen = isReview ? `You chose: ${options[answers[index]]}` : '';
  const verdict = answers[index] === correct ? [': right'] : [': wrong', chosen];
  const parts = [`${index + 1}. `, ...verdict, `The answer: ${options[correct]}`, explanation];
  return expect.stringMatching(new RegExp(parts.map(literally).join('.*'), 'u'));
}

function screen(state) {
  const { context } = state;
  const { questions, index, selected = -1, answers, autoAdvance } = context;
  const score = `${scoreOf(context)}/${questions.length}`;
  const always = {
    seed: context.seed,
    addressNamesAnotherRun: false,
    isChallengeAddress: context.isChallenge,
    offersBack: isAsking(state) && context.discarded !== undefined,
    explanation: answers.length > 0 ? explained(context, answers.length - 1) : undefined,
  };
  if (isFinished(state)) {
    return {
      ...always,
      options: [],
      result: { score, message: resultMessage(scoreOf(context), questions.length) },
      review: questions.map((_, position) => explained(context, position, true)),
    };
  }

  const { options, correct } = question(state);
  const remarkOn = (option) =>
    (option === correct && 'Correct answer') || (option === selected && 'Your answer');
  const nextLabel = isLast(state) ? 'See Results' : 'Next Question';
  return {
    ...always,
    position: `Question ${index + 1} of ${questions.length}`,
    score: `Score: ${score}`,
    answered: String(answers.length),
    question: question(state).question,
    options,
    chosen: selected,
    locked: options.map(() => isRevealed(state)),
    remarks: options.map((_, option) => (isRevealed(state) && remarkOn(option)) || undefined),
    button: { label: isRevealed(state) ? nextLabel : 'Submit Answer', isDisabled: selected === -1 },
    autoAdvance: String(autoAdvance),
    result: false,
  };
}

function situation(state) {
  const { selected, autoAdvance } = state.context;
  if (isFinished(state)) return 'the results';
  const pace =
    state.value.revealed?.pace === 'stopped'
      ? 'after a time away'
      : `auto-advance ${autoAdvance ? 'on' : 'off'}`;
  const step = isRevealed(state) ? 'submitted' : 'chosen';
  // How the quiz ends does not depend on the last verdict.
  if (isLast(state)) return `the last question, ${selected === undefined ? 'nothing chosen' : step}`;
  if (selected === undefined) return `nothing chosen, ${pace}`;
  return `${selected === question(state).correct ? 'the right' : 'a wrong'} option ${step}, ${pace}`;
}

function inView(quiz, state, { move, before }) {
  const hasMovedOn = state.context.index !== before.context.index || isFinished(state) !== isFinished(before);
  if (move.isReturn) return [];
  // On a phone, an answered question lies under its lesson, also in a run that is brought back.
  if (isRevealed(state)) return [quiz.lesson];
  return hasMovedOn ? [quiz.heading, state.context.answers.length > 0 && quiz.lesson] : [];
}

export default {
  machine: quizMachine,
  record: quizRecord,
  needsShippedContent: true,
  input: (saved, seed) => ({ bank: content.questions, seed, saved }),
  address: (seed) => `/cyber-quiz?${new URLSearchParams({ seed })}`,
  Page: QuizPage,
  moves,
  onOpen: (_, seed) => ({ type: 'open', seed }),
  onLeave: { type: 'leave' },
  onHide: { type: 'leave' },
  awayMs: 5000,
  screen,
  situation,
  progress: ({ context }) => context.discarded !== undefined,
  describe: (state) =>
    isAsking(state) ? `question ${state.context.index + 1}, ${situation(state)}` : situation(state),
  inView,
  toast: ({ type }) =>
    ({
      'answer.missing': 'Please select an answer',
      'answer.right': 'Correct! 🎉',
      'answer.wrong': 'Incorrect. Try the next one!',
    })[type],
};
