import {
  type Answers,
  chosenTargets,
  type Questionnaire,
  servicesFor,
  servicesKey,
} from './questionnaire.ts';

/** What a link writes. `suggested` marks the target as the link's, until the visitor ticks one or goes on with it. */
const linkKeys = ['service', 'what', 'suggested'];

/** Targets are asked for third, so nobody has ticked one who has answered nothing else. */
const isUntouched = (answers: Answers) => Object.keys(answers).every((key) => linkKeys.includes(key));

const hasOwnTargets = (answers: Answers) =>
  !isUntouched(answers) && !answers.suggested && Boolean(answers.what?.length);

export const asOwnTargets = ({ suggested: _, ...answers }: Answers): Answers => answers;

/** The service of a link, with its usual target, if both are on offer. */
function linked({ services, targets, names }: Questionnaire, slug = '') {
  const service = services.find((service) => service.slug === slug);
  const target = targets.find(({ id }) => id === service?.startsWith);
  return service && (!names || Object.hasOwn(names, slug)) ? target : undefined;
}

/**
 * A new link fills in its service and usual target where they are blank or an earlier link's. While nothing is
 * answered the address alone decides, also on the way Back: a link that was merely opened leaves nothing behind.
 */
export function withService(questionnaire: Questionnaire, answers: Answers, slug = '', isNewLink = true) {
  const target = linked(questionnaire, slug);
  const suggestion: Answers = target ? { service: [slug], what: [target.id], suggested: [] } : {};
  if (isUntouched(answers)) return suggestion;
  return isNewLink && !hasOwnTargets(answers) ? { ...answers, ...suggestion } : answers;
}

/**
 * What adding a link's service would mean: listing it for the chosen targets that it covers, or else ticking its usual
 * one. Nothing if there is no choice to put to the visitor, who has that service already or no targets of their own.
 */
export function additionOf(questionnaire: Questionnaire, answers: Answers, slug = '') {
  const usual = linked(questionnaire, slug);
  const chosen = chosenTargets(questionnaire, answers);
  const isListed = chosen.some((target) => servicesFor(questionnaire, answers, target).includes(slug));
  if (!usual || isListed || !hasOwnTargets(answers)) return undefined;
  const covered = chosen.filter(({ services }) => services.includes(slug));
  if (covered.length > 0) return { targets: covered, isNewTarget: false };
  return chosen.includes(usual) ? undefined : { targets: [usual], isNewTarget: true };
}

/** Every target keeps the services that it had. */
export function withAddedService(questionnaire: Questionnaire, answers: Answers, slug = ''): Answers {
  const { targets = [], isNewTarget } = additionOf(questionnaire, answers, slug) ?? {};
  const added = { ...answers };
  for (const target of targets) {
    const had = servicesFor(questionnaire, answers, target);
    if (isNewTarget) added.what = [...(answers.what ?? []), target.id];
    if (target.services.includes(slug) && had.join() !== slug)
      added[servicesKey(target)] = isNewTarget ? [slug] : [...had, slug];
  }
  return added;
}
