import { setTimeout as pause } from 'node:timers/promises';
import errorPages from '#content/error-pages.ts';
import { seededRandom } from '#domain/random.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { controlsOn } from '../model/framework/controls.ts';
import { firstState } from '../model/framework/follow.ts';
import { addressOf, loadModel, modelNames } from '../model/framework/models.ts';
import { doubled, isPossible, ownMoves } from '../model/framework/moves.ts';
import { siteSteps } from '../model/framework/site-steps.ts';
import { hosting } from '../support/built-site.ts';
import { hasOwnContent } from '../support/shipped-content.ts';

export const models = (await Promise.all(modelNames.map(loadModel))).filter(
  ({ needsShippedContent }) => !(needsShippedContent && hasOwnContent),
);

const pathOf = (model) => addressOf(model).split('?')[0];

/** Whether the page shows what the model says of this state. A field that is missing would be waited for. */
function shows(reader, model, state) {
  const compare = async () => expect(await reader.read()).toMatchObject(model.screen(state));
  return Promise.race([
    compare().then(
      () => true,
      () => false,
    ),
    pause(1000, false),
  ]);
}

export async function modelMoves(journey) {
  const { tab, screen, seed } = journey;
  const steps = [];
  for (const model of models
    .filter(({ screens }) => screens.includes(screen))
    .map((each) => ({ ...each, seed }))) {
    const flow = tab.flows.get(model.name);
    const isHere = flow ? journey.isPlaying(model.name) : pathOf(model) === tab.path;
    if (!isHere || flow?.isAstray) continue;
    const state = flow?.state ?? firstState(model);
    const reader = flow?.page ?? new model.Page(tab.page, journey.fixtures);
    if (!(await shows(reader, model, state))) continue;
    const canBeMade = (move) => isPossible(move, state) && !(move.isReturn && journey.isOffline);
    for (const move of ownMoves(model, screen).filter(canBeMade))
      steps.push(
        ...[move, move, move.tap ? doubled(move) : move].map(({ says }) => ({ model: model.name, says })),
      );
  }
  return steps;
}

const step =
  (says, ...values) =>
  async () =>
    values.length > 0 ? values.map((value) => ({ says, value })) : [{ says }];

const using =
  (says, kind, suits = () => true) =>
  async (journey) =>
    (await controlsOn(journey.page, kind))
      .filter((control) => !control.isLocked && suits(control, journey))
      .map(({ name }) => ({ says, value: name }));

/** Text that is found nowhere else, and that each field accepts. */
function textFor(type, random) {
  const number = 10_000 + random.below(90_000);
  return { tel: `60000${number}`, email: `wren${number}@firm.test` }[type] ?? `wren${number}.test`;
}

const typing = async ({ page }, random) =>
  (await controlsOn(page, 'field'))
    .filter(
      ({ name, type, isLocked }) =>
        !isLocked && /^(text|search|tel|email|password)/.test(type) && !name.includes('='),
    )
    .map(({ name, type }) => ({
      says: 'Type',
      value: `${name} = ${name.startsWith('Search') ? random.pick(['phishing', 'quiz', 'money was taken', 'dmarc']) : textFor(type, random)}`,
    }));

const wasVisited = ({ href }, { visited }) => visited.has(new URL(href).pathname);
const hasModel = ({ href }) => models.some((model) => pathOf(model) === new URL(href).pathname);

const bringsSomethingBack = (link, journey) => link.href.includes('?') && wasVisited(link, journey);

/** The offline notice's way back may lead off the site, where "Go Back" never does. */
const isInPage = ({ isInBar, name }) => !isInBar && !Object.values(errorPages.offline.back).includes(name);

const pressInBar = using('Press', 'button', ({ isInBar }) => isInBar);

/** A move may have started a clock, which is the time to open something in front of it. */
const interruption = async (journey) =>
  journey.lastMover ? [...(await pressInBar(journey)), { says: 'Follow', value: 'Search' }] : [];

/** Most links lead to a page of text, where little can go wrong. */
const backToWork = async ({ page }) => (hasModel({ href: page.url() }) ? [] : [{ says: 'Go Back' }]);

/** How often each kind of step is drawn, where it can be taken, and the steps of that kind. */
const ordinary = [
  [50, modelMoves],
  [16, typing],
  [25, backToWork],
  [25, using('Follow', 'link', bringsSomethingBack)],
  [15, interruption],
  [10, using('Press', 'button', isInPage)],
  [5, pressInBar],
  [3, using('Follow', 'link', ({ name }) => name === 'Search')],
  [6, using('Follow', 'link')],
  [4, using('Follow', 'link', wasVisited)],
  [3, using('Follow', 'link', hasModel)],
  [2, step('Start', ...models.map(({ name }) => name))],
  [1, step('Open', ...hosting.routes)],
  [6, step('Go Back')],
  [4, step('Go Forward')],
  [3, step('Reload')],
  [4, step('Reload with slow scripts')],
  [2, step('Open a second tab')],
  [6, step('Switch tabs')],
  [1, step('Close the tab')],
  [1, step('Hide the tab')],
  [1, step('Go offline')],
  [8, step('Go online')],
  [2, step('Turn the phone')],
  [5, step('Scroll to', '0%', '25%', '50%', '75%', '100%')],
  [2, step('Wait', '1 s', '5 s')],
];

const whileScriptsWait = [
  [5, typing],
  [1, step('Scroll to', '25%', '75%')],
  [3, step('Let the scripts arrive')],
];

const isInTheCover = ({ isInBar }, { sights, page }) => isInBar || sights.get(page).inFront === 'a dialog';

/** A flow that lies behind a menu is out of reach. */
const movesOfTheCover = async (journey) =>
  (await modelMoves(journey)).filter(({ model }) => model === journey.lastMover);

const whileCovered = [
  [4, step('Press Escape')],
  [3, typing],
  [4, using('Press', 'button', isInTheCover)],
  [4, using('Follow', 'link', isInTheCover)],
  [6, movesOfTheCover],
  ...['Go Back', 'Reload', 'Turn the phone', 'Switch tabs'].map((says) => [1, step(says)]),
];

/** Each walk has habits of its own, so that rare steps meet in some of them. */
const fondness = (seed, place) => seededRandom(seed, `kind ${place}`).pick([1, 1, 1, 4]);

/** One of the steps that the visitor can take now. */
export async function drawStep(journey, random) {
  const isCovered = ['a menu', 'a dialog'].includes(journey.sights.get(journey.page)?.inFront);
  const kinds = (journey.tab.heldScripts && whileScriptsWait) || (isCovered ? whileCovered : ordinary);
  for (
    let urn = kinds.flatMap(([often, kind], place) =>
      Array(often * fondness(journey.seed, place)).fill(kind),
    );
    ;
  ) {
    const kind = random.pick(urn);
    const steps = await kind(journey, random);
    const drawn = steps.length > 0 && random.pick(steps);
    if (drawn && (drawn.model || ((await siteSteps[drawn.says].when?.(journey)) ?? true))) return drawn;
    urn = urn.filter((other) => other !== kind);
  }
}
