import { nearestName } from '#scripts/content/suggest.ts';
import { nearestOf } from './names.ts';
import { screens } from './screens.ts';

const required = ['machine', 'address', 'Page', 'moves', 'screen', 'situation'];
const optional =
  'input record inView onOpen onArrive onLeave onHide onShow awayMs toast screens progress describe allows needsShippedContent notPlayed';
const modelFields = [...required, ...optional.split(' ')];
const moveFields = 'says when event tap play promises on isReturn bothTapsCount'.split(' ');

/** A model may carry fields for its own helpers, so only a near miss counts as a mistake. */
function checkFields(object, fields, owner) {
  for (const field of Object.keys(object).filter((key) => !fields.includes(key))) {
    const meant = nearestName(field, fields);
    if (meant && !(meant in object)) throw new Error(`${owner} has a field "${field}". Write "${meant}".`);
  }
}

function checkScreens(names, owner) {
  const known = Object.keys(screens);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown) throw new Error(`${owner} names no screen with "${unknown}". ${nearestOf(unknown, known)}`);
}

/** Throws on a slip that would otherwise switch a check off unseen, such as `promise` for `promises`. */
export function checkModel(model, name) {
  const owner = `The model ${name}`;
  checkFields(model, modelFields, owner);
  const lacking = required.filter((field) => !model[field]);
  if (lacking.length > 0) throw new Error(`${owner} lacks ${lacking.join(', ')}.`);
  checkScreens(model.screens, owner);
  for (const move of model.moves) {
    checkFields(move, moveFields, `The move "${move.says}" of ${name}`);
    checkScreens(move.on, `The move "${move.says}" of ${name}`);
  }
}
