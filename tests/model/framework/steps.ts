import { stringify } from 'yaml';
import { loadModel, modelNames } from './models.ts';
import { allMoves } from './moves.ts';
import { findName, nameAmong, nearestOf } from './names.ts';
import { screens } from './screens.ts';
import { siteSteps } from './site-steps.ts';

// A step is `{ model, says }` for a model's move, and `{ says, value }` for a row of `siteSteps`.

export function labelOf({ model, says, value }, namesModel = true) {
  if (model) return namesModel ? `${model}: ${says}` : says;
  return value === undefined ? says : `${says}: ${value}`;
}

const modelOf = ({ model, says, value }) => (says === 'Start' && !model ? value : model);

export const modelsIn = (steps) => [...new Set(steps.flatMap((step) => modelOf(step) ?? []))];

/** The text of a pin that plays these steps. */
export function writePin({ screen, seed, checks, steps }) {
  const model = steps[0].says === 'Start' && steps.length > 1 ? steps[0].value : undefined;
  let current = model;
  const lines = steps.slice(model ? 1 : 0).map((step) => {
    const isCurrent = step.model === current;
    current = modelOf(step) ?? current;
    if (step.model) return isCurrent ? step.says : { [step.model]: step.says };
    return step.value === undefined ? step.says : { [step.says]: step.value };
  });
  return stringify({ model, screen, seed, checks, steps: lines }, { lineWidth: 0 });
}

const movesOf = (model, screen) => allMoves(model, screen).map(({ says }) => says);

async function readMove(text, name, screen, otherNames = []) {
  const model = await loadModel(name);
  const says = findName(text, movesOf(model, screen));
  if (says) return { model: name, says };
  const elsewhere = Object.keys(screens).filter((other) => findName(text, movesOf(model, other)));
  if (elsewhere.length > 0)
    throw new Error(
      `"${text}" is a step of ${name} on ${elsewhere.join(' or ')}, and this pin is on ${screen}.`,
    );
  const nearest = nearestOf(text, [...movesOf(model, screen), ...otherNames]);
  throw new Error(`"${text}" is no step of ${name}. ${nearest} For all: npm run model:steps -- ${name}`);
}

function readSiteStep(says, value) {
  const { takes } = siteSteps[says];
  if (!takes && value) throw new Error(`"${says}" takes nothing after it.`);
  if (!takes) return { says };
  if (!takes.form.test(value)) throw new Error(`Write it like "${says}: ${takes.example}".`);
  return { says, value: says === 'Start' ? nameAmong(value, modelNames, 'model') : value };
}

/** `current` is the model whose steps need no name before them. */
async function readStep(text, current, screen) {
  const isOwnMove = current && findName(text, movesOf(await loadModel(current), screen));
  if (isOwnMove) return readMove(text, current, screen);
  const [, head, value = ''] = /^([^:]*)(?::\s*(.*))?$/s.exec(text);
  const siteNames = Object.keys(siteSteps);
  const says = findName(head, siteNames);
  if (says) return readSiteStep(says, value);
  const model = findName(head, modelNames);
  if (model) return readMove(value, model, screen);
  if (current && !value) return readMove(text, current, screen, siteNames);
  if (!value)
    throw new Error(
      `"${head}" is no step of the site. ${nearestOf(head, siteNames)} Give the pin a "model" for that model's steps.`,
    );
  const nearest = nearestOf(head, [...siteNames, ...modelNames]);
  throw new Error(`"${head}" is no step and no model. ${nearest} For all: npm run model:steps`);
}

/** Turns written steps into steps, with no browser. An error's `place` is the index of the one at fault. */
export async function readSteps(texts, screen) {
  const steps = [];
  for (const [place, text] of texts.entries()) {
    try {
      const step = await readStep(text, steps.map(modelOf).findLast(Boolean), screen);
      if (place === 0 && !['Start', 'Open'].includes(step.says))
        throw new Error('No page is open yet. Give the pin a "model", or begin with "Open: /".');
      steps.push(step);
    } catch (error) {
      throw Object.assign(error, { place });
    }
  }
  return steps;
}
