import { isDay } from './deadline.ts';
import {
  type Answers,
  allSteps,
  chosenOptions,
  incident,
  isNone,
  noDeadline,
  type Question,
  type Questionnaire,
  type Step,
  stepsFor,
} from './questionnaire.ts';
import { asOwnTargets } from './service-link.ts';

export const briefStep = 'brief';
const maxNoteLength = 2000;

const isTyped = ({ kind }: Question) => kind === 'date' || kind === 'text';

export const hasNote = (answers: Answers) => Boolean(answers.note?.[0]?.trim());

/** The ticks that count: "None of these" does not, beside an exclusion that is written out. */
export const ticksThatCount = (question: Question, answers: Answers) =>
  chosenOptions(question, answers).filter(
    ({ alone }) => !(alone && question.id === 'excluded' && hasNote(answers)),
  );

/** The answers after `value` was typed, chosen, ticked or unticked on a step. */
export function withAnswer(answers: Answers, { questions }: Step, id: string, value: string): Answers {
  const question = questions.find((question) => question.id === id);
  if (!question) return answers;
  const after = withValue(id === 'what' ? asOwnTargets(answers) : answers, question, value);
  // Writing an exclusion unticks "None of these", as ticking one does.
  const ticks = id === 'note' && after.excluded && questions.find(({ id }) => id === 'excluded');
  return ticks ? { ...after, excluded: ticksThatCount(ticks, after).map(({ id }) => id) } : after;
}

function withValue(answers: Answers, question: Question, value: string): Answers {
  if (isTyped(question)) return { ...answers, [question.id]: [value] };
  const option = question.options.find(({ id }) => id === value);
  if (!option) return answers;
  if (question.kind === 'one') return { ...answers, [question.id]: [value] };

  const before = chosenOptions(question, answers);
  const after = before.includes(option)
    ? before.filter((other) => other !== option)
    : [...before.filter(({ alone }) => !alone && !option.alone), option];
  return { ...answers, [question.id]: after.map(({ id }) => id) };
}

function problemWith(question: Question, answers: Answers, today: string): string | undefined {
  const [value = ''] = answers[question.id] ?? [];
  if (question.kind === 'text') {
    const { length } = [...value];
    return length > maxNoteLength
      ? `This is too long: ${length} characters, and the limit is ${maxNoteLength}.`
      : undefined;
  }
  if (question.kind === 'date') {
    if (value === noDeadline) return undefined;
    if (!value) return 'Please give a date, or say that there is none.';
    if (!isDay(value)) return 'Please give a real date, with a year of four digits.';
    return value < today ? 'That date has passed. Please give a later one.' : undefined;
  }
  const isWrittenInstead = question.id === 'excluded' && hasNote(answers);
  if (isWrittenInstead || chosenOptions(question, answers).length > 0) return undefined;
  return question.kind === 'one' ? 'Please choose one.' : 'Please tick at least one.';
}

/** A target of which there is none, by every measure, has nothing to estimate. */
function emptiness({ target }: Step, answers: Answers): Record<string, string> {
  const [first] = target?.sizes ?? [];
  if (!first || !target?.sizes.every(({ id }) => isNone(answers[id]?.[0]))) return {};
  return {
    [first.id]: `That leaves nothing to test. Please choose a size, or go back and untick “${target.label}”.`,
  };
}

/** A tick cannot erase what was written, so the visitor is asked which they mean. */
function contradiction(question: Question, answers: Answers): string | undefined {
  const counted = ticksThatCount(question, answers);
  const tick = chosenOptions(question, answers).find((option) => !counted.includes(option));
  return (
    tick && `You have written something to leave out. Please untick “${tick.label}”, or delete the text.`
  );
}

/** What stops a step from being left, by question. Without `today`, no date counts as past. */
export function problemsOf(step: Step, answers: Answers, today = ''): Record<string, string> {
  const problems = step.questions.flatMap((question) => {
    const problem = problemWith(question, answers, today) ?? contradiction(question, answers);
    return problem ? [[question.id, problem]] : [];
  });
  return { ...Object.fromEntries(problems), ...emptiness(step, answers) };
}

export const hasProblems = (step: Step, answers: Answers, today = '') =>
  Object.keys(problemsOf(step, answers, today)).length > 0;

/** Of its problems, those with which no brief can be made. */
const hasGap = (step: Step, answers: Answers) =>
  Object.keys(emptiness(step, answers)).length > 0 ||
  step.questions.some((question) => !question.mayBeMissing && problemWith(question, answers, ''));

export const isIncident = (answers: Answers) => answers.why?.[0] === incident;

/** `wanted`, unless an earlier step is unanswered. A step that no longer applies counts as the brief. */
export function reachableStep(questionnaire: Questionnaire, answers: Answers, wanted: string): string {
  const stopsHere = (step: Step) => step.id === wanted || isIncident(answers) || hasGap(step, answers);
  return stepsFor(questionnaire, answers).find(stopsHere)?.id ?? briefStep;
}

/** The first step with anything left to ask, or else the brief. */
export function firstOpenStep(questionnaire: Questionnaire, answers: Answers): string {
  const isOpen = (step: Step) => isIncident(answers) || hasProblems(step, answers);
  return stepsFor(questionnaire, answers).find(isOpen)?.id ?? briefStep;
}

/** False for answers that were saved before the questions changed. */
export function fitsQuestions(questionnaire: Questionnaire, { service: _, ...given }: Answers): boolean {
  const answers = asOwnTargets(given);
  const questions = allSteps(questionnaire, answers).flatMap(({ questions }) => questions);
  return Object.entries(answers).every(([id, values]) => {
    const question = questions.find((question) => question.id === id);
    return question && (isTyped(question) || chosenOptions(question, answers).length === values?.length);
  });
}
