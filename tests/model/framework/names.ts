import { closest } from 'fastest-levenshtein';

/** Capitals, spacing and the shape of a quotation mark make no other name. */
export const plain = (text) =>
  text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();

export const findName = (typed, names) => names.find((name) => plain(name) === plain(typed));

/** A sentence to follow a complaint about `typed`. */
export const nearestOf = (typed, names) =>
  names.length > 0 ? `The nearest is "${findName(closest(plain(typed), names.map(plain)), names)}".` : '';

/** The one of `names` that was typed. `kind` is what they are, for the error. */
export function nameAmong(typed, names, kind) {
  const name = findName(typed, names);
  if (name !== undefined) return name;
  throw new Error(`There is no ${kind} "${typed}". ${nearestOf(typed, names)} There are: ${names.join(', ')}.`);
}

export const asList = (lines) => lines.map((line) => `- ${line}`).join('\n');
