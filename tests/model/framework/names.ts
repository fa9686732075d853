import { closest } from 'fastest-levenshtein';

/** Capitals, spacing, a closing full stop and the shape of a quotation mark make no other name. */
export const plain = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\.$/, '');

export const findName = (typed, names) => names.find((name) => plain(name) === plain(typed));

/** A sentence to follow a complaint about `typed`. */
export function nearestOf(typed, names) {
  if (names.length === 0) return '';
  const all = names.map(plain);
  // A name that was cut short is many edits from its whole.
  const wholes = all.filter((name) => name.includes(plain(typed)));
  return `The nearest is "${findName(closest(plain(typed), wholes.length > 0 ? wholes : all), names)}".`;
}

/** The one of `names` that was typed. `kind` is what they are, for the error. */
export function nameAmong(typed, names, kind) {
  const name = findName(typed, names);
  if (name !== undefined) return name;
  throw new Error(
    `There is no ${kind} "${typed}". ${nearestOf(typed, names)} There are: ${names.join(', ')}.`,
  );
}

export const asList = (lines) => lines.map((line) => `- ${line}`).join('\n');
