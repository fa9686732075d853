import content from '#content/game.ts';
import { medianReaction, tallyKinds } from '#domain/game/debrief.ts';
import { rankOf, ranksWithin } from '#domain/game/ranks.ts';
import { pointsOf } from '#domain/game/spawns.ts';
import { gameMachine, secondsLeft } from '#machines/game.ts';
import { gameRecord } from '#machines/records/game.ts';
import { tapBesideRestingFinger, withFingers } from '../e2e/support/fingers.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { GamePage } from '../e2e/support/game-page.ts';
import { expectInView } from '../e2e/support/geometry.ts';
import { coveringMoves, leaveAndReturnByMenu } from './shared/covers.ts';

const isPlaying = (state) => state.hasTag('playing');
const isPaused = (state) => state.hasTag('paused');
const isRunning = (state) => isPlaying(state) && !isPaused(state);
const isStopped = (state) => !isPlaying(state);
const offersBack = (state) => !isRunning(state) && state.context.discarded !== undefined;
const hasThreats = ({ context }) => context.threats.length > 0;
const nextSpawn = ({ context }) => context.spawns.find(({ at }) => at > context.elapsed);
const lengthOf = ({ context }) => context.scenario.duration * 1000;
const anotherScenario = ({ context }) => content.scenarios.find((scenario) => scenario !== context.scenario);
const linkOf = ({ context }) => ({ seed: context.seed, scenario: context.scenario.id });

/** An event at the mission's present moment. */
const sending =
  (type, fieldsIn = () => ({})) =>
  (state) => ({ type, now: state.context.origin + state.context.elapsed, ...fieldsIn(state) });

const opening = (addressIn) => sending('open', addressIn);
const ownAddress = ({ context }) =>
  context.isChallenge ? { seed: context.seed, scenarioId: context.scenario.id } : {};

const pressing = (label, when, type) => ({
  says: `Press ${label}`,
  when,
  event: sending(type),
  tap: (game) => game.button(label),
});

/** Waits for a moment of the mission, and checks that it does not come a millisecond early. */
const waitingFor = (says, when, momentIn, justBefore) => ({
  says,
  when,
  event: (state) => ({ type: 'tick', now: state.context.origin + momentIn(state) }),
  async play(game, before) {
    await game.page.clock.fastForward(momentIn(before) - before.context.elapsed - 1);
    await game.see(justBefore(before));
    await game.wait(1);
  },
});

/** Some seconds pass with the play area out of view, and the visitor scrolls back. */
const losingSight = (says, on, when, lose) => ({
  says,
  on,
  when,
  event: sending('pause'),
  async play(game) {
    await lose(game);
    await game.see({ buttons: ['Resume', 'Restart Mission'] });
    await game.wait(3000);
    await game.scrollToMission();
  },
});

const hitting = (place) => sending('neutralize', ({ context }) => ({ id: context.threats.at(place).id }));

/** A way to touch the newest threat, of which a browser makes no click. */
const touching = (how, touch) => ({
  says: `Tap the newest threat ${how}`,
  on: ['phone'],
  when: (state) => isRunning(state) && hasThreats(state) && state.context.score === 0,
  event: hitting(-1),
  async play(game) {
    await game.takeAim();
    await touch(game.page, await game.placeOf(game.threats.last()));
  },
});

const moves = [
  {
    says: 'Press Start',
    when: isStopped,
    event: sending('start'),
    tap: (game) => game.page.getByRole('button', { name: /^Start (Random|Challenge)/ }),
    promises: (before) =>
      before.matches('idle') || before.context.isChallenge ? { link: linkOf(before) } : {},
  },
  {
    says: "Press another scenario's card",
    when: isStopped,
    event: sending('start', (state) => ({ scenarioId: anotherScenario(state).id })),
    tap: (game, state) => game.button(`Play ${anotherScenario(state).name}`),
  },
  waitingFor(
    'Wait for the next threat',
    (state) => isRunning(state) && nextSpawn(state),
    (state) => nextSpawn(state).at,
    (state) => ({ threats: screen(state).threats }),
  ),
  {
    says: 'Tap the newest threat',
    when: (state) => isRunning(state) && hasThreats(state),
    event: hitting(-1),
    tap: (game) => game.threats.last(),
  },
  touching('beside a resting finger', tapBesideRestingFinger),
  touching('and slip 30 px', (page, { x, y }) =>
    withFingers(page, async ({ put, move, lift }) => {
      await put({ x, y });
      for (const slip of [10, 20, 30]) await move({ x, y: y + slip });
      await lift();
    }),
  ),
  {
    says: 'Wait for another threat, and tap two with two thumbs',
    on: ['phone'],
    when: (state) => isRunning(state) && hasThreats(state) && state.context.score === 0 && nextSpawn(state),
    event: [
      (state) => ({ type: 'tick', now: state.context.origin + nextSpawn(state).at }),
      hitting(0),
      hitting(-1),
    ],
    async play(game, before) {
      await game.wait(nextSpawn(before).at - before.context.elapsed);
      const left = { id: 0, ...(await game.placeOf(game.threats.first())) };
      const right = { id: 1, ...(await game.placeOf(game.threats.last())) };
      await withFingers(game.page, ({ put, lift }) => put(left, right).then(() => lift()));
    },
  },
  ...coveringMoves({
    when: (state) => isRunning(state) && hasThreats(state) && state.context.score === 0,
    event: sending('pause'),
  }),
  {
    says: 'Leave and return by the menu',
    when: (state) => state.context.isChallenge && !hasThreats(state) && state.context.score === 0,
    isReturn: true,
    event: [sending('pause'), opening()],
    play: (game) => leaveAndReturnByMenu(game, '/cyber-game'),
    promises: (before) => ({ link: linkOf(before), isChallengeAddress: true }),
  },
  pressing('Pause', isRunning, 'pause'),
  pressing('Resume', isPaused, 'resume'),
  {
    ...pressing('Restart Mission', isPlaying, 'restart'),
    promises: (before) =>
      before.context.isChallenge
        ? { link: linkOf(before) }
        : { title: expect.not.stringMatching(before.context.scenario.name) },
  },
  waitingFor('Wait for the clock to run out', isRunning, lengthOf, () => ({ timeLeft: '0:01' })),
  pressing(
    'Start afresh',
    (state) => isPaused(state) || (isStopped(state) && state.context.isChallenge),
    'startAfresh',
  ),
  {
    ...pressing('Bring my mission back', offersBack, 'undo'),
    promises: ({ context }) => ({ link: { seed: context.discarded.seed } }),
  },
  {
    says: 'Pick a scenario for the link',
    when: isStopped,
    event: sending('pick', (state) => ({ scenarioId: anotherScenario(state).id })),
    async play(game, before) {
      await game.page.getByLabel('Scenario', { exact: true }).selectOption(anotherScenario(before).id);
      await game.scrollToMission();
    },
    promises: (before) => ({
      buttons: ['Start Challenge'],
      message: expect.stringContaining(`This link’s mission: ${anotherScenario(before).name}`),
    }),
  },
  {
    says: 'Open the plain address',
    when: (state) => state.context.isChallenge && !hasThreats(state) && state.context.score === 0,
    isReturn: true,
    event: [sending('pause'), opening()],
    play: (game) => game.open('/cyber-game'),
  },
  {
    says: 'Open a link to another mission',
    when: (state) => isPaused(state) && !hasThreats(state) && !state.context.isChallenge,
    isReturn: true,
    event: opening(({ context }) => ({ seed: `${context.seed}2` })),
    play: (game, { context }) =>
      game.open(`/cyber-game?${new URLSearchParams({ seed: `${context.seed}2` })}`),
  },
  {
    says: 'Press Restart Mission just after the end',
    when: (state) => isRunning(state) && !hasThreats(state),
    event: (state) => ({ type: 'tick', now: state.context.origin + lengthOf(state) }),
    async play(game, before) {
      const place = await game.placeOf(game.button('Restart Mission'));
      await game.page.clock.fastForward(lengthOf(before) - before.context.elapsed);
      await game.tapAt(place);
    },
  },
  {
    says: "Press the oldest threat's key",
    on: ['desktop'],
    when: (state) => isPlaying(state) && state.context.threats[0]?.key,
    event: sending('neutralize', ({ context }) => ({ id: context.threats[0].id })),
    play: (game, { context }) => game.page.keyboard.press(context.threats[0].key),
  },
  {
    says: 'Press P',
    on: ['desktop'],
    when: isPlaying,
    event: (state) => sending(isPaused(state) ? 'resume' : 'pause'),
    play: (game) => game.page.keyboard.press('p'),
    promises: (before) => (isRunning(before) ? { focus: 'Resume' } : {}),
  },
  losingSight(
    'Tab past the last threat',
    ['phone'],
    (state) => isRunning(state) && hasThreats(state),
    async (game) => {
      await game.threats.last().press('Tab');
    },
  ),
  {
    says: 'Turn the phone, and turn it back',
    on: ['phone'],
    when: (state) => isRunning(state) && hasThreats(state),
    event: sending('pause'),
    async play(game) {
      const { width, height } = game.page.viewportSize();
      await game.page.setViewportSize({ width: height, height: width });
      await game.see({ buttons: ['Resume', 'Restart Mission'] });
      await expectInView(game.area, ...game.controls);
      await game.page.setViewportSize({ width, height });
    },
  },
];

function missionScreen({ scenario, spawns, score, seed, threats }) {
  const ranks = ranksWithin(pointsOf(spawns));
  const next = ranks.find(({ from }) => from > score);
  return {
    threats: threats.map(({ kind }) => `${kind.name}, ${kind.points} points`),
    legend: scenario.threats.map(({ name, points }) => `${name}${points} points`),
    rank: [
      rankOf(score).name,
      next
        ? expect.stringMatching(`^${next.from - score} points? to ${next.name}$`)
        : 'The top rank of this mission',
    ],
    rankSteps: ranks.slice(1).map((rank, index) => {
      if (rank !== next) return score >= rank.from ? 1 : 0;
      return expect.closeTo((score - ranks[index].from) / (rank.from - ranks[index].from));
    }),
    link: { seed, scenario: scenario.id },
  };
}

function resultScreen({ scenario, spawns, stops, score }) {
  const reaction = medianReaction(stops);
  return {
    message: expect.stringContaining(
      `${scenario.name} | Mission Complete! Final Score: ${score} | Rank: ${rankOf(score).name} |`,
    ),
    debrief: [
      `${score} of ${pointsOf(spawns)}`,
      `${stops.length} of ${spawns.length}`,
      stops.length > 0 ? `${(reaction / 1000).toFixed(2)} s` : 'None',
    ],
    lessons: tallyKinds(scenario.threats, spawns, stops).map(
      ({ kind, met, stopped }) =>
        `${kind.name}${stopped} of ${met} stoppedWhat it is${kind.what}How it is stopped${kind.defence}`,
    ),
  };
}

function screen(state) {
  const { context } = state;
  const challengeLabel = state.hasTag('complete') ? 'Start Challenge Again' : 'Start Challenge';
  const atRest = {
    title: content.heading.title,
    buttons: [context.isChallenge ? challengeLabel : 'Start Random Mission'],
    cards: content.scenarios.length,
    addressNamesAnotherRun: false,
  };
  if (state.matches('idle')) {
    return {
      ...atRest,
      message: expect.stringContaining('Ready for your mission?'),
      threats: [],
      debrief: [],
      link: context.isChallenge ? linkOf(state) : { seed: context.seed },
    };
  }
  if (state.hasTag('complete')) return { ...atRest, ...missionScreen(context), ...resultScreen(context) };
  return {
    ...missionScreen(context),
    title: context.scenario.name,
    buttons: [isPaused(state) ? 'Resume' : 'Pause', 'Restart Mission'],
    cards: 0,
    addressNamesAnotherRun: false,
    score: String(context.score),
    timeLeft: new Date(secondsLeft(context) * 1000).toISOString().slice(15, 19),
    message: isPaused(state) ? expect.stringContaining('Paused') : '',
    debrief: [],
  };
}

/** Leaves out the clock and the positions, which would make the graph endless. */
function situation(state) {
  const { threats, score, isChallenge } = state.context;
  const phase = state.value.playing ?? state.value;
  // A challenge differs only in how it starts and ends.
  if (isChallenge && threats.length + score === 0) return `${phase}, on a challenge link`;
  return `${phase}, ${threats.length > 0 ? 'threats' : 'no threats'} on screen, ${score > 0 ? 'some' : 'no'} points`;
}

function inView(game, state, { move }) {
  if (isRunning(state) || (isPaused(state) && !move.isReturn)) return [game.area, ...game.controls];
  if (isPaused(state)) return game.controls;
  return [game.area.getByRole('heading')];
}

export default {
  machine: gameMachine,
  record: gameRecord,
  needsShippedContent: true,
  screens: ['phone', 'sideways', 'desktop'],
  input: (saved, seed) => ({ scenarios: content.scenarios, seed, saved }),
  address: (seed) => `/cyber-game?${new URLSearchParams({ seed })}`,
  Page: GamePage,
  moves,
  onOpen: (_, seed) => opening(() => ({ seed })),
  onArrive: opening(ownAddress),
  onLeave: sending('pause'),
  onHide: sending('pause'),
  awayMs: 10_000,
  screen: (state) => ({
    ...screen(state),
    offersBack: offersBack(state),
    isChallengeAddress: state.context.isChallenge,
  }),
  situation,
  progress: ({ context }) => context.discarded !== undefined,
  describe: (state) =>
    isPlaying(state)
      ? `${situation(state)}, ${secondsLeft(state.context)} s left in ${state.context.scenario.name}`
      : situation(state),
  inView,
  toast: ({ type, scenario, threat, score }) =>
    ({
      'mission.started': `${scenario} - Mission Started!`,
      'threat.neutralized': `Neutralized ${threat?.kind.name}! +${threat?.kind.points} points`,
      'mission.complete': `Mission Complete! Final Score: ${score}`,
    })[type],
  notPlayed: { 'transition playing.running: clock error': 'no visitor can break the timers' },
};
