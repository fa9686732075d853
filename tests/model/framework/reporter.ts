import { mkdirSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { findMachines } from '#scripts/docs/machines-page.ts';
import { withChildren } from './coverage.ts';
import { loadModel, modelNames } from './models.ts';
import { pinFolder } from './pinned.ts';
import { firstPage, wordFor } from './report/first-page.ts';
import { attached, cureForUnreached, failureOf, noteOf, resultOf, resultOfPins } from './report/results.ts';

const reportFolder = 'test-results/model-report';

function explainFailure(test) {
  const { at, why } = failureOf(test);
  console.log(
    `  ${test.title}\n    At:     ${at}\n    Why:    ${why.replaceAll('\n', `\n${' '.repeat(12)}`)}`,
  );
  const steps = attached(test, 'Steps');
  if (!steps) return;
  const pin = noteOf(test, 'pin');
  const code = /#(\w+)$/.exec(test.title)?.[1];
  const pattern = pin ? `pinned/${pin.replace(/[^\w -]/g, '.')}` : code;
  console.log(`    Replay: npm run test:model -- --headed --grep "${pattern}"`);
  const trace = attached(test, 'trace');
  if (trace) console.log(`    Trace:  npx playwright show-trace ${relative('.', trace.path)}`);
  if (pin) return;
  const file = `test-results/model/${noteOf(test, 'model')}-${code}.yaml`;
  mkdirSync('test-results/model', { recursive: true });
  writeFileSync(file, steps.body);
  console.log(`    Pin:    cp ${file} ${pinFolder}/`);
}

function print({ name, isPassed, verdict, failed, missing, excused }) {
  console.log(`${wordFor(isPassed)} ${name}: ${verdict}`);
  for (const test of failed) explainFailure(test);
  for (const part of missing) console.log(`  No move reaches: ${part}`);
  if (missing.length > 0) console.log(`  ${cureForUnreached}`);
  for (const part of excused) console.log(`  Not played: ${part}`);
}

/** Only a run of every model can tell. */
async function machinesWithoutModel(results) {
  const machines = results.flatMap(({ machine }) => machine ?? []);
  if (machines.length < modelNames.length) return [];
  const played = machines.flatMap(withChildren).map(({ id }) => id);
  return (await findMachines()).map(({ machine }) => machine).filter(({ id }) => !played.includes(id));
}

export default class ModelReporter {
  onBegin(_, suite) {
    this.suite = suite;
  }

  async onEnd() {
    const played = (this.suite?.allTests() ?? []).filter((test) => test.outcome() !== 'skipped');
    if (played.length === 0) return undefined;
    const results = [];
    for (const name of modelNames.filter((each) => played.some((test) => noteOf(test, 'model') === each))) {
      // A model that does not load has a failed test that says why.
      results.push(resultOf(name, await loadModel(name).catch(() => undefined), played));
    }
    const pins = played.filter((test) => noteOf(test, 'pin'));
    if (pins.length > 0) results.push(resultOfPins(pins));
    for (const result of results) print(result);

    mkdirSync(reportFolder, { recursive: true });
    writeFileSync(
      `${reportFolder}/index.html`,
      await firstPage(results, await machinesWithoutModel(results)),
    );
    console.log(`Report: ${reportFolder}/index.html`);
    return results.every(({ isPassed }) => isPassed) ? undefined : { status: 'failed' };
  }
}
