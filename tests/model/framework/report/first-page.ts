import { readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { withChildren } from '../coverage.ts';
import { chartOf, marks } from './chart.ts';
import { cureForUnreached, failureOf, hasPassed } from './results.ts';

export const wordFor = (isPassed) => (isPassed ? 'PASS' : 'FAIL');

const chartsOf = (machines, markOf) =>
  Promise.all(machines.map(async (machine) => ({ id: machine.id, svg: await chartOf(machine, markOf) })));

const entryOf = (test) => ({
  title: test.title,
  word: wordFor(hasPassed(test)),
  link: `paths/index.html#?testId=${test.id}`,
});

/** One file with no script, which opens from disk. `unplayed` are the machines that have no model. */
export async function firstPage(results, unplayed) {
  const sections = results.map(async (result) => ({
    ...result,
    word: wordFor(result.isPassed),
    failures: result.failed.map((test) => ({ ...entryOf(test), ...failureOf(test) })),
    charts: await chartsOf(result.machine ? withChildren(result.machine) : [], result.markOf),
    paths: result.tests.map(entryOf),
  }));
  return Mustache.render(readFileSync(new URL('first-page.mustache', import.meta.url), 'utf8'), {
    results: await Promise.all(sections),
    unplayed: await chartsOf(unplayed),
    legend: Object.values(marks).filter(({ means }) => means),
    cure: cureForUnreached,
  });
}
