import { distance } from 'fastest-levenshtein';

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
  const text = plain(typed);
  const edits = (name) => distance(text, plain(name));
  // A name that was cut short is many edits from its whole.
  const editsToPart = (name) =>
    plain(name).includes(text) ? 0 : Math.min(edits(name), distance(text, plain(name).slice(0, text.length)));
  const [nearest] = names.toSorted((a, b) => editsToPart(a) - editsToPart(b) || edits(a) - edits(b));
  return `The nearest is "${nearest}".`;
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
