import * as v from 'valibot';
import { assign, emit, setup } from 'xstate';
import type { Question } from '#content/schemas/quiz.ts';
import { fingerprint } from '#domain/fingerprint.ts';
import { drawQuestions } from '#domain/quiz.ts';
import { nextSeed } from '#domain/random.ts';

const option = v.pipe(v.number(), v.values([0, 1, 2, 3]));

const savedRun = v.object({
  seed: v.string(),
  fingerprint: v.number(),
  answers: v.array(option),
  selected: v.optional(option),
  showing: v.picklist(['question', 'answer', 'results']),
  isChallenge: v.optional(v.boolean()),
});

export const savedQuiz = v.object({
  version: v.literal(1),
  ...savedRun.entries,
  autoAdvance: v.boolean(),
  discarded: v.optional(savedRun),
});

type SavedRun = v.InferOutput<typeof savedRun>;
export type SavedQuiz = v.InferOutput<typeof savedQuiz>;

export const revealDelay = 1500;

export interface QuizContext {
  /** Holds the bank, which would otherwise be in every snapshot. */
  draw: (seed: string) => Question[];
  seed: string;
  /** A link has fixed this run, so it can be replayed and the page's address names it. */
  isChallenge: boolean;
  questions: Question[];
  fingerprint: number;
  /** Past the last question only in a finished run that has just been restored. */
  index: number;
  selected: number | undefined;
  /** The option submitted for each question so far. */
  answers: number[];
  autoAdvance: boolean;
  /** How often the reveal delay has begun, by which its bar knows to begin again. */
  countdowns: number;
  discarded: SavedRun | undefined;
}

interface QuizInput {
  bank: Question[];
  seed: string;
  saved?: SavedQuiz | undefined;
}

function newRun(draw: QuizContext['draw'], seed: string, isChallenge = false) {
  const questions = draw(seed);
  const asked = questions.map(({ question, options, correct }) => [question, options, correct]);
  const start = { index: 0, selected: undefined, answers: [] };
  return { seed, isChallenge, questions, fingerprint: fingerprint(asked), ...start };
}

/** Nothing, if the questions have been edited since or the record does not add up. */
function restoreRun(draw: QuizContext['draw'], saved: SavedRun | undefined) {
  if (!saved) return undefined;
  const run = newRun(draw, saved.seed, saved.isChallenge);
  const { answers, showing } = saved;
  const index = showing === 'answer' ? answers.length - 1 : answers.length;
  const addsUp = showing === 'results' ? index === run.questions.length : index in run.questions;
  if (saved.fingerprint !== run.fingerprint || !addsUp) return undefined;
  return { ...run, index, answers, selected: answers[index] ?? saved.selected };
}

export function saveRun(context: QuizContext, isFinished: boolean): SavedRun {
  const { seed, fingerprint, answers, selected, isChallenge, index } = context;
  const beforeResults = index < answers.length ? 'answer' : 'question';
  return {
    seed,
    fingerprint,
    answers,
    selected,
    isChallenge,
    showing: isFinished ? 'results' : beforeResults,
  };
}

/** The run to offer back once this one has gone. One with no answers never displaces another. */
function runToOffer(context: QuizContext, earlier?: SavedRun) {
  const { answers, questions, selected, isChallenge } = context;
  const isMissed = answers.length > 0 || (!earlier && (isChallenge || selected !== undefined));
  return isMissed ? saveRun(context, answers.length === questions.length) : earlier;
}

function openingContext({ bank, seed, saved }: QuizInput): QuizContext {
  const draw = (runSeed: string) => drawQuestions(bank, runSeed);
  return {
    draw,
    autoAdvance: saved?.autoAdvance ?? true,
    countdowns: 0,
    discarded: restoreRun(draw, saved?.discarded) && saved?.discarded,
    ...(restoreRun(draw, saved) ?? newRun(draw, seed)),
  };
}

export const scoreOf = ({ questions, answers }: Pick<QuizContext, 'questions' | 'answers'>) =>
  answers.filter((answer, index) => answer === questions[index]?.correct).length;

export const canReplay = ({ isChallenge, answers }: QuizContext) => isChallenge && answers.length > 0;

export const quizMachine = setup({
  types: {
    input: {} as QuizInput,
    context: {} as QuizContext,
    events: {} as
      | { type: 'open'; seed: string | undefined }
      | { type: 'select'; option: number }
      | { type: 'submit' | 'next' | 'retry' | 'replay' | 'startAfresh' | 'undo' | 'autoAdvance.toggle' }
      | { type: 'hold' | 'release' | 'scroll' | 'leave' },
    emitted: {} as { type: 'answer.missing' | 'answer.right' | 'answer.wrong' },
    tags: {} as 'revealed' | 'counting down' | 'held' | 'finished',
  },
  delays: { revealDelay },
  guards: {
    'the run is over': ({ context }) => context.index === context.questions.length,
    'it is unanswered': ({ context }) => context.index === context.answers.length,
    'the address names another run': ({ context, event }) =>
      event.type === 'open' && Boolean(event.seed) && event.seed !== context.seed,
    'a challenge is under way': ({ context }) => canReplay(context),
    'a run was discarded': ({ context }) => context.discarded !== undefined,
    'the option exists': ({ context }, { option }: { option: number }) =>
      context.questions[context.index]?.options[option] !== undefined,
    'nothing is selected': ({ context }) => context.selected === undefined,
    'the answer is right': ({ context }) => context.selected === context.questions[context.index]?.correct,
    'auto-advance is on': ({ context }) => context.autoAdvance,
    'auto-advance is off': ({ context }) => !context.autoAdvance,
    'questions remain': ({ context }) => context.index + 1 < context.questions.length,
  },
  actions: {
    select: assign((_, { option }: { option: number }) => ({ selected: option })),
    recordAnswer: assign({
      answers: ({ context }) => context.answers.concat(context.selected ?? []),
    }),
    showNextQuestion: assign({ index: ({ context }) => context.index + 1, selected: undefined }),
    stayOnLastQuestion: assign({ index: ({ context }) => context.index - 1 }),
    drawNewRun: assign(({ context }) => newRun(context.draw, nextSeed(context.seed))),
    drawNamedRun: assign(({ context }, { seed = '' }: { seed: string | undefined }) =>
      newRun(context.draw, seed, true),
    ),
    rewindRun: assign(({ context }) => newRun(context.draw, context.seed, true)),
    // The plain address, which the menu links to, leaves a challenge a challenge.
    noteAddress: assign({
      isChallenge: ({ context, event }) =>
        context.isChallenge || (event.type === 'open' && Boolean(event.seed)),
    }),
    discardRun: assign({ discarded: ({ context }) => runToOffer(context, context.discarded) }),
    swapWithDiscarded: assign(({ context }) => ({
      ...restoreRun(context.draw, context.discarded),
      discarded: runToOffer(context),
    })),
    toggleAutoAdvance: assign({ autoAdvance: ({ context }) => !context.autoAdvance }),
    noteCountdown: assign({ countdowns: ({ context }) => context.countdowns + 1 }),
    askForAnswer: emit({ type: 'answer.missing' }),
    announceRight: emit({ type: 'answer.right' }),
    announceWrong: emit({ type: 'answer.wrong' }),
  },
}).createMachine({
  id: 'quiz',
  description: 'One run of the quiz. The seed fixes its questions and the order of their options.',
  context: ({ input }) => openingContext(input),
  initial: 'opening',
  on: {
    open: [
      {
        guard: 'the address names another run',
        target: '.answering',
        actions: ['discardRun', { type: 'drawNamedRun', params: ({ event }) => event }],
      },
      { actions: 'noteAddress' },
    ],
    undo: { guard: 'a run was discarded', target: '.opening', actions: 'swapWithDiscarded' },
    replay: { guard: 'a challenge is under way', target: '.answering', actions: ['discardRun', 'rewindRun'] },
    startAfresh: { target: '.answering', actions: ['discardRun', 'drawNewRun'] },
    'autoAdvance.toggle': { actions: 'toggleAutoAdvance' },
  },
  states: {
    opening: {
      always: [
        { guard: 'the run is over', target: 'finished', actions: 'stayOnLastQuestion' },
        { guard: 'it is unanswered', target: 'answering' },
        { guard: 'the answer is right', target: ['revealed.verdict.right', 'revealed.pace.stopped'] },
        { target: ['revealed.verdict.wrong', 'revealed.pace.stopped'] },
      ],
    },
    answering: {
      on: {
        select: {
          guard: { type: 'the option exists', params: ({ event }) => event },
          actions: { type: 'select', params: ({ event }) => event },
        },
        submit: [
          { guard: 'nothing is selected', actions: 'askForAnswer' },
          {
            guard: 'the answer is right',
            target: 'revealed.verdict.right',
            actions: ['recordAnswer', 'announceRight'],
          },
          { target: 'revealed.verdict.wrong', actions: ['recordAnswer', 'announceWrong'] },
        ],
      },
    },
    revealed: {
      tags: 'revealed',
      type: 'parallel',
      on: { next: 'advancing' },
      states: {
        verdict: { initial: 'wrong', states: { right: {}, wrong: {} } },
        pace: {
          initial: 'waiting',
          on: { leave: '.stopped' },
          states: {
            waiting: { always: { guard: 'auto-advance is on', target: 'counting' } },
            counting: {
              tags: 'counting down',
              entry: 'noteCountdown',
              always: { guard: 'auto-advance is off', target: 'waiting' },
              after: { revealDelay: '#quiz.advancing' },
              on: { hold: 'held', scroll: { target: 'counting', reenter: true } },
            },
            held: { tags: 'held', on: { release: 'waiting' } },
            stopped: {
              description: 'The visitor has been away or in a menu, and moves on when they are ready.',
            },
          },
        },
      },
    },
    advancing: {
      always: [
        { guard: 'questions remain', target: 'answering', actions: 'showNextQuestion' },
        { target: 'finished' },
      ],
    },
    finished: {
      tags: 'finished',
      on: { retry: { target: 'answering', actions: ['discardRun', 'drawNewRun'] } },
    },
  },
});
