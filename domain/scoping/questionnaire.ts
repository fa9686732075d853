import { apiTargets, countMobileEndpoints, mobileApi, sharedApi } from './app-api.ts';

export interface Note {
  title: string;
  text: string;
}

export interface Option {
  id: string;
  label: string;
  hint?: string;
  alone?: boolean;
  notice?: Note;
}

interface Wording {
  ask: string;
  label: string;
  hint?: string;
}

type Choice = Wording & { options: Option[] };

export interface Target extends Option {
  sizeTitle: string;
  sizes: (Wording & { id: string; options: string[] })[];
  hasStaging?: boolean;
  services: string[];
  prepare: string[];
}

/** The part of `content/scoping.ts` that decides what is asked. */
export interface Questionnaire {
  why: Choice;
  incident: { label: string; hint: string } & Note;
  rules: Choice;
  what: Wording;
  targets: Target[];
  unknown: string;
  environment: Wording & { staging: Note; production: Note };
  deadline: Wording & { none: string };
  excluded: Choice;
  note: Wording;
  services: { slug: string; startsWith: string; why: string; receive: string[] }[];
  /** Those of the services that the site has, by slug. Without it, every service is taken to exist. */
  names?: Partial<Record<string, string>>;
}

export interface Question extends Choice {
  id: string;
  /** A `date` or `text` question takes what is typed as its one answer. */
  kind: 'one' | 'many' | 'date' | 'text';
  /** A stored brief may lack its answer, and opens all the same. */
  mayBeMissing?: boolean;
}

/** One screen. */
export interface Step {
  id: string;
  title: string;
  questions: Question[];
  /** What its sizes are of. */
  target?: Target;
}

/** By question. An answer that no longer applies is kept, in case it does again, and is read by nothing. */
export type Answers = Partial<Record<string, string[]>>;

const unknown = 'unknown';
export const incident = 'incident';
export const noDeadline = 'none';

/** Those that are ticked, and last the API of a mobile app that is to be tested with it. */
export function chosenTargets({ targets }: Questionnaire, answers: Answers) {
  const ticked = targets.filter(({ id }) => answers.what?.includes(id));
  const bringsApi = asksMobileApi(answers) && answers[mobileApi.id]?.[0] === 'tested';
  return [...ticked, ...targets.filter(({ id }) => bringsApi && id === apiTargets.api)];
}

const asksMobileApi = ({ what = [] }: Answers) =>
  what.includes(apiTargets.mobile) && !what.includes(apiTargets.api);

/** A size that says there is nothing of its kind. */
export const isNone = (size = '') => /^(none|nil|zero|0)$/i.test(size.trim());

/** Where a target's services are kept, once the visitor has added one. */
export const servicesKey = ({ id }: Target) => `services-of-${id}`;

const onOffer = ({ names }: Questionnaire, { services }: Target) =>
  services.filter((slug) => !names || names[slug]);

/** Those that the visitor chose for it, or else the link's, or else the best. */
export function servicesFor(questionnaire: Questionnaire, answers: Answers, target: Target): string[] {
  const able = onOffer(questionnaire, target);
  const chosen = able.filter((slug) => answers[servicesKey(target)]?.includes(slug));
  if (chosen.length > 0) return chosen;
  // An API that came with the mobile app goes with the app's service.
  const cameWithApp = target.id === apiTargets.api && asksMobileApi(answers);
  const app = cameWithApp && questionnaire.targets.find(({ id }) => id === apiTargets.mobile);
  const preferred = app ? servicesFor(questionnaire, answers, app) : (answers.service ?? []);
  return [...preferred, ...able].filter((slug) => able.includes(slug)).slice(0, 1);
}

export const asksEnvironment = (questionnaire: Questionnaire, answers: Answers) =>
  chosenTargets(questionnaire, answers).some(({ hasStaging }) => hasStaging);

function step(id: string, kind: Question['kind'], { ask, label, hint }: Wording, options: Option[]): Step {
  return { id, title: ask, questions: [{ id, kind, ask, label, hint, options }] };
}

const doNotKnow = (questionnaire: Questionnaire) => ({ id: unknown, label: questionnaire.unknown });

/** A target's sizes, and what follows from the other answers. With `asksAll`, what could follow. */
function sizeStep(questionnaire: Questionnaire, answers: Answers, target: Target, asksAll: boolean): Step {
  const { api, web, mobile } = apiTargets;
  const isTicked = (id: string) => answers.what?.includes(id);
  const oneOf = (question: Omit<Question, 'kind'>): Question => ({
    ...question,
    kind: 'one',
    options: [...question.options, doNotKnow(questionnaire)],
  });
  const questions = target.sizes.map((size) =>
    oneOf({
      ...size,
      options: size.options.map((label) => ({ id: label, label })),
      ...(target.id === api &&
        isTicked(mobile) && { hint: `${size.hint ?? ''} ${countMobileEndpoints}`.trim() }),
    }),
  );
  const hasApi = questionnaire.targets.some(({ id }) => id === api);
  if (target.id === api && isTicked(web)) questions.push(oneOf({ ...sharedApi, mayBeMissing: true }));
  if (target.id === mobile && hasApi && (asksAll || asksMobileApi(answers)))
    questions.push(oneOf({ ...mobileApi, mayBeMissing: true }));
  if (answers[servicesKey(target)])
    questions.push({
      id: servicesKey(target),
      kind: 'many',
      ask: 'Which services do you want for it?',
      label: 'Services',
      options: onOffer(questionnaire, target).map((id) => ({ id, label: questionnaire.names?.[id] ?? id })),
    });
  return { id: `size-${target.id}`, title: target.sizeTitle, target, questions };
}

/** The steps that these answers call for, in order. */
export function stepsFor(questionnaire: Questionnaire, answers: Answers, asksAll = false): Step[] {
  const { why, rules, what, targets, environment, deadline, excluded, note } = questionnaire;
  const { label, hint, title, text } = questionnaire.incident;
  const places = (['staging', 'production'] as const).map((id) => ({
    id,
    label: environment[id].title,
    hint: environment[id].text,
  }));
  const exclusions = step('excluded', 'many', excluded, excluded.options);
  exclusions.questions.push({ ...note, id: 'note', kind: 'text', options: [] });

  return [
    step('why', 'one', why, [...why.options, { id: incident, label, hint, notice: { title, text } }]),
    step('rules', 'many', rules, rules.options),
    step('what', 'many', what, targets),
    ...chosenTargets(questionnaire, answers)
      .map((target) => sizeStep(questionnaire, answers, target, asksAll))
      .filter(({ questions }) => questions.length > 0),
    ...(asksEnvironment(questionnaire, answers)
      ? [step('environment', 'one', environment, [...places, doNotKnow(questionnaire)])]
      : []),
    step('deadline', 'date', deadline, [{ id: noDeadline, label: deadline.none }]),
    exclusions,
  ];
}

/** Every step that anyone could be shown. */
export const allSteps = (questionnaire: Questionnaire, answers: Answers = {}) =>
  stepsFor(questionnaire, { ...answers, what: questionnaire.targets.map(({ id }) => id) }, true);

export const chosenOptions = ({ id, options }: Question, answers: Answers) =>
  options.filter((option) => answers[id]?.includes(option.id));
