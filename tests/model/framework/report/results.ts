import { stripVTControlCharacters } from 'node:util';
import { counted } from '#domain/wording.ts';
import { partsOf } from '../coverage.ts';

export const noteOf = (test, type) => test.annotations.find((note) => note.type === type)?.description;
export const attached = (test, name) =>
  test.results.flatMap(({ attachments }) => attachments).findLast((each) => each.name === name);
export const hasPassed = (test) => test.outcome() === 'expected';

/** The step at which a test first failed, and why: the error's first line, and its list or difference. */
export function failureOf({ results: [{ steps, error }] }) {
  const step = steps.find((each) => each.error && each.category === 'test.step');
  const [first, ...rest] = stripVTControlCharacters(error?.message ?? '').split('\n');
  const details = rest.filter((line) => /^([-+] (?!Expected|Received)|(Expected|Received): )/.test(line));
  return {
    at: step?.title ?? 'no single step',
    why: [first.replace(/^Error: /, ''), ...details.slice(0, 12)].join('\n'),
  };
}

/** Counts only what a passing path or pin has played in the browser. */
function coverageOf(model, passed) {
  const covered = new Set(
    passed.flatMap((test) => JSON.parse(attached(test, 'Covered').body)[model.name] ?? []),
  );
  const parts = Object.entries(partsOf(model.machine)).filter(([, names]) => names.length > 0);
  const left = [...new Set(parts.flatMap(([, names]) => names))].filter((name) => !covered.has(name));
  const reasonFor = (name) => Object.entries(model.notPlayed).find(([start]) => name.startsWith(start))?.[1];
  return {
    counts: parts
      .map(([kind, names]) => `${names.filter((name) => covered.has(name)).length}/${names.length} ${kind}`)
      .join(', '),
    missing: left.filter((name) => !reasonFor(name)),
    excused: left.filter(reasonFor).map((name) => `${name} (${reasonFor(name)})`),
    markOf: (name) => (covered.has(name) && 'played') || (reasonFor(name) ? 'excused' : 'missed'),
  };
}

/** How a model fared. `played` is every test of the run, and `model` is missing if it could not be loaded. */
export function resultOf(name, model, played) {
  const tests = played.filter((test) => noteOf(test, 'model') === name);
  const failed = tests.filter((test) => !hasPassed(test));
  const planned = Number(noteOf(tests[0], 'paths of this model'));
  const base = { name, tests, failed, isPassed: false, missing: [], excused: [] };
  if (!model || !planned) return { ...base, verdict: 'the model has a fault, so no path was played' };

  const { counts, missing, excused, markOf } = coverageOf(model, played.filter(hasPassed));
  const charted = { ...base, machine: model.machine, markOf };
  if (failed.length > 0)
    return {
      ...charted,
      verdict: `${failed.length} of ${tests.length} paths failed; the rest went through ${counts}`,
    };
  if (tests.length !== planned)
    return {
      ...charted,
      isPassed: true,
      verdict: `${counted(tests.length, 'chosen path')}; coverage is judged only when all are played`,
    };
  const verdict = `${missing.length > 0 ? 'not all is covered. ' : ''}${tests.length} paths passed, through ${counts}`;
  return { ...charted, isPassed: missing.length === 0, verdict, missing, excused };
}

export function resultOfPins(tests) {
  const failed = tests.filter((test) => !hasPassed(test));
  const verdict = failed.length > 0 ? `${failed.length} of ${tests.length} failed` : `${tests.length} passed`;
  return { name: 'pins', tests, failed, isPassed: failed.length === 0, verdict, missing: [], excused: [] };
}

export const cureForUnreached =
  "Usually the model's situation() gives the same words to states that behave differently, so paths visit only one of them: tell them apart there, or in progress(). Otherwise add a move that sends the event, or give the reason in notPlayed.";
