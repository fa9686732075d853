import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { seededRandom } from '#domain/random.ts';
import { expect, test, watchProblems } from '../e2e/support/fixtures.ts';
import { CannotBeTaken } from '../model/framework/controls.ts';
import { pinFolder } from '../model/framework/pinned.ts';
import { screens } from '../model/framework/screens.ts';
import { writePin } from '../model/framework/steps.ts';
import { drawStep, modelMoves, models } from './draw.ts';
import { Journey } from './journey.ts';
import { shrink } from './shrink.ts';

const stepsInAWalk = 30;
const folder = 'test-results/journeys';

const runSeed = process.env.JOURNEY_SEED?.trim() || 'ci';
const count = Number(process.env.JOURNEY_COUNT?.trim() || 12);
if (!Number.isInteger(count) || count < 1 || count > 10_000)
  throw new Error(`JOURNEY_COUNT is "${process.env.JOURNEY_COUNT}". Give a whole number from 1 to 10000.`);

/** A step that never ends is a failure like any other, with a pin. */
function inTime(step) {
  const late = once(AbortSignal.timeout(60_000), 'abort').then(() =>
    Promise.reject(new Error('The step never ended.')),
  );
  return Promise.race([step, late]);
}

/** Takes steps in a new browser until one fails. `stepsOf(journey)` yields them. */
async function travel(walk, { browser, site }, stepsOf) {
  const context = await browser.newContext(screens[walk.screen]);
  const problems = await watchProblems(context, site);
  const journey = await Journey.begin(walk, { context, page: await context.newPage(), site, problems });
  const taken = [];
  try {
    for await (const step of stepsOf(journey)) {
      taken.push({ ...step, at: journey.sights.get(journey.page)?.address });
      // With fewer steps before it, a step may have nothing to act on.
      await inTime(journey.take(step)).catch((error) =>
        error instanceof CannotBeTaken ? taken.pop() : Promise.reject(error),
      );
    }
    return { taken };
  } catch (error) {
    const picture = await journey.page.screenshot({ timeout: 5000 }).catch(() => undefined);
    return { taken, error, picture, kind: error.promise ?? `The step "${taken.at(-1).says}" can be taken.` };
  } finally {
    await context.close();
  }
}

async function explain(walk, fixtures, first, name) {
  let failure = first;
  const steps = await shrink(first.taken, async (fewer) => {
    const result = await travel(walk, fixtures, () => fewer);
    if (result.kind !== first.kind) return undefined;
    failure = result;
    return result.taken;
  });
  const pin = writePin({ ...walk, steps });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}.yaml`, pin);
  if (failure.picture) writeFileSync(`${folder}/${name}.png`, failure.picture);
  return [
    failure.error.message,
    `It failed at step ${first.taken.length}. The last of these ${steps.length} fails in the same way:`,
    pin.trimEnd(),
    `Screen: ${folder}/${name}.png\nPin:    cp ${folder}/${name}.yaml ${pinFolder}/`,
  ].join('\n\n');
}

// Each model in turn gives a walk its first page, so a run of as many walks as models has met them all.
const starts = seededRandom(runSeed, 'starts').shuffle(models);

for (let number = 1; number <= count; number++) {
  const seed = `${runSeed}-${number}`;
  const random = seededRandom(seed, 'walk');
  const model = starts[(number - 1) % starts.length];
  const walk = { seed, screen: random.pick([model.screens[0], ...model.screens]), checks: 'promises' };

  test(`walk #${number}, from ${model.name} on ${walk.screen}`, async ({ browser, site }) => {
    const result = await travel(walk, { browser, site }, async function* (journey) {
      yield { says: 'Start', value: model.name };
      await expect.poll(() => modelMoves(journey), `The moves that ${model.name} lends`).not.toEqual([]);
      for (let step = 1; step < stepsInAWalk; step++) yield await drawStep(journey, random);
    });
    if (!result.error) return;
    const message = await explain(walk, { browser, site }, result, seed.replace(/[^\w-]/g, '_'));
    throw Object.assign(new Error(message), { stack: '' });
  });
}
