import { test as plainTest } from '@playwright/test';
import { test } from '../e2e/support/fixtures.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { chosenNames, loadModel, modelNames } from './framework/models.ts';
import { pinFiles, readPin } from './framework/pinned.ts';
import { planPaths } from './framework/plan.ts';
import { playPath } from './framework/play.ts';
import { screens } from './framework/screens.ts';
import { modelsIn } from './framework/steps.ts';
import { failAt } from './framework/visit.ts';

const annotated = (notes) => ({
  annotation: Object.entries(notes).map(([type, value]) => ({ type, description: String(value) })),
});

function declare(title, notes, path, models) {
  test.describe(() => {
    if (models.some((model) => model.needsShippedContent)) needsShippedContent(test);
    test.use(screens[path.screen]);
    test(title, annotated(notes), ({ page, context, site, problems }, testInfo) =>
      playPath(path, { page, context, site, problems }, testInfo),
    );
  });
}

/** What cannot be played fails alone and with no browser, and the rest of the run goes on. */
function declareFault(title, notes, at, message) {
  plainTest.describe(() => {
    plainTest.describe.configure({ retries: 0 });
    plainTest(title, annotated(notes), () => failAt(at, Object.assign(new Error(message), { stack: '' })));
  });
}

function declarePaths(model) {
  const isThorough = process.env.MODEL_THOROUGH ? true : undefined;
  const paths = model.screens.flatMap((screen) =>
    planPaths(model, screen, isThorough).map((path) => ({ ...path, screen })),
  );
  for (const { name, screen, steps } of paths) {
    const moves = steps.map((says) => ({ model: model.name, says }));
    declare(
      `${model.name}, ${screen}: ${name}`,
      { model: model.name, 'paths of this model': paths.length },
      { screen, seed: model.seed, steps: [{ says: 'Start', value: model.name }, ...moves] },
      [model],
    );
  }
}

const chosen = chosenNames();

for (const file of pinFiles()) {
  const pin = await readPin(file);
  if (pin.fault) {
    declareFault(`pinned/${file}`, { pin: file }, pin.at, pin.fault);
    continue;
  }
  const names = modelsIn(pin.steps);
  if (chosen !== modelNames && !names.some((name) => chosen.includes(name))) continue;
  const title = `${[...names, pin.screen].join(', ')}: pinned/${file}`;
  declare(title, { pin: file }, pin, await Promise.all(names.map(loadModel)));
}

for (const name of new Set(chosen)) {
  try {
    declarePaths(await loadModel(name));
  } catch (error) {
    const message = error.cause instanceof TypeError ? error.cause.stack : error.message;
    declareFault(`${name}: its paths are planned`, { model: name }, `tests/model/${name}-model.ts`, message);
  }
}
