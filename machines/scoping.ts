import * as v from 'valibot';
import { assign, emit, setup } from 'xstate';
import {
  briefStep,
  firstOpenStep,
  fitsQuestions,
  hasNote,
  isIncident,
  problemsOf,
  reachableStep,
  withAnswer,
} from '#domain/scoping/answers.ts';
import { type Answers, type Questionnaire, stepsFor } from '#domain/scoping/questionnaire.ts';
import { additionOf, asOwnTargets, withAddedService, withService } from '#domain/scoping/service-link.ts';

const answersSchema = v.record(v.string(), v.optional(v.array(v.string())));

export const savedScoping = v.object({
  version: v.literal(1),
  answers: answersSchema,
  step: v.string(),
  isRevising: v.boolean(),
  /** What "Start afresh" took away, until something new is answered. */
  discarded: v.optional(answersSchema),
  /** The answers as they were when a change from the brief began. */
  beforeChange: v.optional(answersSchema),
  /** The service of a link, while the visitor is asked what to do with it. */
  offered: v.optional(v.string()),
});

export type SavedScoping = v.InferOutput<typeof savedScoping>;

interface Context extends Pick<SavedScoping, 'discarded' | 'beforeChange' | 'offered'> {
  questionnaire: Questionnaire;
  answers: Answers;
  /** The id of the step on screen, or of the brief. */
  step: string;
  /** By question. They show once Continue has been refused. */
  problems: Record<string, string>;
  /** YYYY-MM-DD, in the visitor's calendar. */
  today: string;
  /** Whether the record was saved in the middle of a change from the brief. */
  wasRevising: boolean;
  /** Why this step is on screen, where that would surprise. It lasts until the next move. */
  remark?: 'resumed' | 'changeDropped';
}

/** The page is showing: at the step that its history entry names, or by a link. Its address may name a service. */
type Open = { type: 'open'; today: string; step?: string; isChange?: boolean; service?: string };
type Answer = { type: 'answer'; question: string; value: string };

const firstStep = 'why';

const stepsOf = ({ questionnaire, answers }: Context) => stepsFor(questionnaire, answers);
const currentStep = (context: Context) => stepsOf(context).find(({ id }) => id === context.step);

function problemsNow(context: Context) {
  const step = currentStep(context);
  return step ? problemsOf(step, context.answers, context.today) : {};
}

function neighbour(context: Context, by: 1 | -1): string {
  const ids = [...stepsOf(context).map(({ id }) => id), briefStep];
  return ids[ids.indexOf(context.step) + by] ?? context.step;
}

const movedTo = ({ questionnaire, answers }: Context, wanted: string) => ({
  step: reachableStep(questionnaire, answers, wanted),
  problems: {},
  remark: undefined,
});

const bringsService = ({ questionnaire, answers }: Context, { step, service }: Open) =>
  step === undefined && additionOf(questionnaire, answers, service) !== undefined;

function arrival(context: Context, { today, step, service }: Open) {
  const isLink = step === undefined;
  const answers = withService(context.questionnaire, context.answers, service, isLink);
  const moved = movedTo({ ...context, answers }, step ?? context.step);
  const isResumed = isLink && moved.step !== firstStep && moved.step !== briefStep;
  const remark = step === context.step ? context.remark : undefined;
  return { today, answers, ...moved, remark: isResumed ? ('resumed' as const) : remark };
}

/** A change that is whole is kept. One that leaves a question open gives way to the brief as it was. */
function endOfChange(context: Context) {
  const { questionnaire, answers, beforeChange = answers } = context;
  const isWhole =
    Object.keys(problemsNow(context)).length === 0 && firstOpenStep(questionnaire, answers) === briefStep;
  if (isWhole || JSON.stringify(answers) === JSON.stringify(beforeChange)) return movedTo(context, briefStep);
  // Text that was written is never thrown away.
  if (hasNote(answers) && answers.note?.[0] !== beforeChange.note?.[0])
    return { problems: problemsNow(context) };
  const restored = { ...context, answers: beforeChange };
  return { answers: beforeChange, ...movedTo(restored, briefStep), remark: 'changeDropped' as const };
}

export const scopingMachine = setup({
  types: {
    input: {} as { questionnaire: Questionnaire; saved?: SavedScoping },
    context: {} as Context,
    events: {} as
      | Open
      | Answer
      | { type: 'next' }
      | { type: 'back' }
      | { type: 'change'; step: string }
      | { type: 'startAfresh' }
      | { type: 'undo' }
      | { type: 'addService' }
      | { type: 'keepAnswers' },
    emitted: {} as { type: 'moved' | 'returned' | 'refused' | 'emergency' },
    tags: {} as 'revising' | 'brief' | 'offer',
  },
  guards: {
    'every step is answered': ({ context }) => context.step === briefStep,
    'a change was under way': ({ context }) => context.wasRevising,
    'a service was on offer': ({ context: { questionnaire, answers, offered } }) =>
      additionOf(questionnaire, answers, offered) !== undefined,
    'a link names a service that the answers lack': ({ context }, open: Open) => bringsService(context, open),
    'it brings no such service': ({ context }, open: Open) => !bringsService(context, open),
    'a change is under way': ({ context }) => context.beforeChange !== undefined,
    'there is a brief to return to': ({ context: { questionnaire, answers, beforeChange = answers } }) =>
      reachableStep(questionnaire, beforeChange, briefStep) === briefStep,
    'it names a step of a change': (_, { step, isChange }: Open) => Boolean(step && isChange),
    'it names the brief': (_, { step }: Open) => step === briefStep,
    'it names another step': ({ context }, { step }: Open) => step !== undefined && step !== context.step,
    'the step may be left': ({ context }) =>
      !isIncident(context.answers) && Object.keys(problemsNow(context)).length === 0,
    'there is an incident': ({ context }) => isIncident(context.answers),
    'there is an earlier step': ({ context }) => context.step !== firstStep,
    'answers were discarded': ({ context }) => context.discarded !== undefined,
  },
  actions: {
    arrive: assign(({ context }, open: Open) => arrival(context, open)),
    noteOffer: assign((_, { today, service }: Open) => ({ today, offered: service, remark: undefined })),
    noteDate: assign((_, { today }: Open) => ({ today })),
    forgetOffer: assign({ offered: undefined }),
    addOfferedService: assign({
      answers: ({ context: { questionnaire, answers, offered } }) =>
        withAddedService(questionnaire, answers, offered),
    }),
    beginWithOfferedService: assign({
      answers: ({ context: { questionnaire, offered } }) => withService(questionnaire, {}, offered),
    }),
    takeAnswer: assign(({ context }, { question, value }: Answer) => {
      const step = currentStep(context);
      const answers = step ? withAnswer(context.answers, step, question, value) : context.answers;
      return answers === context.answers ? {} : { answers, discarded: undefined };
    }),
    acceptSuggestedTarget: assign({
      answers: ({ context: { step, answers } }) => (step === 'what' ? asOwnTargets(answers) : answers),
    }),
    beginChange: assign({ beforeChange: ({ context }) => context.answers }),
    endChange: assign(({ context }) => endOfChange(context)),
    forgetChange: assign({ beforeChange: undefined }),
    showProblems: assign({ problems: ({ context }) => problemsNow(context) }),
    dropMendedProblems: assign({
      problems: ({ context }) =>
        Object.fromEntries(Object.entries(problemsNow(context)).filter(([id]) => id in context.problems)),
    }),
    goForward: assign(({ context }) => movedTo(context, neighbour(context, 1))),
    goBack: assign(({ context }) => movedTo(context, neighbour(context, -1))),
    goToOpenStep: assign(({ context }) =>
      movedTo(context, firstOpenStep(context.questionnaire, context.answers)),
    ),
    stay: assign(({ context }) => movedTo(context, context.step)),
    goTo: assign(({ context }, step: string) => movedTo(context, step)),
    setAnswersAside: assign(({ context }) => ({
      discarded: context.discarded ?? context.answers,
      answers: {},
    })),
    bringAnswersBack: assign(({ context }) => ({ answers: context.discarded, discarded: undefined })),
    announceMove: emit({ type: 'moved' }),
    announceReturn: emit({ type: 'returned' }),
    announceRefusal: emit({ type: 'refused' }),
    referToEmergencyGuide: emit({ type: 'emergency' }),
  },
}).createMachine({
  id: 'scoping',
  description:
    'From "we need a test" to a brief, one step a screen. No step is shown past an unanswered one.',
  context({ input: { questionnaire, saved } }) {
    const ifFitting = (answers?: Answers) =>
      answers && fitsQuestions(questionnaire, answers) ? answers : undefined;
    const kept = ifFitting(saved?.answers) && saved;
    const answers = kept?.answers ?? {};
    return {
      questionnaire,
      answers,
      step: reachableStep(questionnaire, answers, kept?.step ?? firstStep),
      problems: {},
      today: '',
      wasRevising: kept?.isRevising ?? false,
      discarded: ifFitting(saved?.discarded),
      beforeChange: ifFitting(kept?.beforeChange),
      offered: kept?.offered,
    };
  },
  initial: 'restoring',
  on: {
    open: [
      {
        guard: { type: 'a link names a service that the answers lack', params: ({ event }) => event },
        target: '.offer',
        actions: { type: 'noteOffer', params: ({ event }) => event },
      },
      {
        guard: { type: 'it names another step', params: ({ event }) => event },
        target: '.question',
        actions: [{ type: 'arrive', params: ({ event }) => event }, 'announceReturn'],
      },
      { actions: { type: 'arrive', params: ({ event }) => event } },
    ],
    back: { guard: 'there is an earlier step', target: '.question', actions: ['goBack', 'announceMove'] },
    startAfresh: {
      target: '.question',
      actions: ['setAnswersAside', { type: 'goTo', params: firstStep }, 'announceMove'],
    },
  },
  states: {
    restoring: {
      always: [
        { guard: 'a service was on offer', target: 'offer' },
        { guard: 'a change was under way', target: 'question.revising' },
        { target: 'question' },
      ],
    },
    offer: {
      tags: 'offer',
      description: 'A link has named another service. Nothing changes until the visitor says so.',
      on: {
        open: {
          guard: { type: 'it brings no such service', params: ({ event }) => event },
          target: 'question',
          actions: { type: 'arrive', params: ({ event }) => event },
        },
        addService: [
          {
            guard: 'every step is answered',
            target: 'question.revising',
            actions: ['beginChange', 'addOfferedService', 'goToOpenStep', 'announceMove'],
          },
          { target: 'question', actions: ['addOfferedService', 'stay', 'announceMove'] },
        ],
        startAfresh: {
          target: 'question',
          actions: [
            'setAnswersAside',
            'beginWithOfferedService',
            { type: 'goTo', params: firstStep },
            'announceMove',
          ],
        },
        keepAnswers: [
          { guard: 'a change is under way', target: 'question.revising', actions: 'announceMove' },
          { target: 'question', actions: 'announceMove' },
        ],
      },
    },
    question: {
      entry: 'forgetOffer',
      initial: 'inOrder',
      always: { guard: 'every step is answered', target: 'brief' },
      on: {
        answer: { actions: [{ type: 'takeAnswer', params: ({ event }) => event }, 'dropMendedProblems'] },
        undo: {
          guard: 'answers were discarded',
          actions: ['bringAnswersBack', { type: 'goTo', params: briefStep }, 'announceMove'],
        },
        next: [
          { guard: 'there is an incident', actions: 'referToEmergencyGuide' },
          { actions: ['showProblems', 'announceRefusal'] },
        ],
      },
      states: {
        inOrder: {
          entry: 'forgetChange',
          on: {
            next: {
              guard: 'the step may be left',
              actions: ['acceptSuggestedTarget', 'goForward', 'announceMove'],
            },
          },
        },
        revising: {
          tags: 'revising',
          description: 'Came from the brief, and returns there: by Back, or once nothing is left to ask.',
          on: {
            next: {
              guard: 'the step may be left',
              actions: ['acceptSuggestedTarget', 'goToOpenStep', 'announceMove'],
            },
            back: { guard: 'there is a brief to return to', actions: ['endChange', 'announceMove'] },
            open: [
              {
                guard: { type: 'it names the brief', params: ({ event }) => event },
                actions: [{ type: 'noteDate', params: ({ event }) => event }, 'endChange', 'announceReturn'],
              },
              {
                guard: { type: 'it names another step', params: ({ event }) => event },
                actions: [{ type: 'arrive', params: ({ event }) => event }, 'announceReturn'],
              },
            ],
          },
        },
      },
    },
    brief: {
      tags: 'brief',
      entry: 'forgetChange',
      on: {
        open: {
          guard: { type: 'it names a step of a change', params: ({ event }) => event },
          target: 'question.revising',
          actions: ['beginChange', { type: 'arrive', params: ({ event }) => event }, 'announceReturn'],
        },
        change: {
          target: 'question.revising',
          actions: ['beginChange', { type: 'goTo', params: ({ event }) => event.step }, 'announceMove'],
        },
      },
    },
  },
});
