import { fc, test } from '@fast-check/vitest';
import { afterEach, beforeEach, describe, expect, vi } from 'vitest';
import { createActor, fromCallback } from 'xstate';
import { now, timedGameMachine } from '#features/game/mission-clock.ts';
import { gameMachine, namesMission, secondsLeft } from '#machines/game.ts';
import { gameRecord } from '#machines/records/game.ts';
import { GameRules, scenarios } from './support/game-rules.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const toastFor = {
  'mission.started': ({ scenario }) => `started ${scenario}`,
  'threat.neutralized': ({ threat }) => `neutralized ${threat.kind.name} ${threat.kind.points}`,
  'mission.complete': ({ score }) => `complete ${score}`,
  'clock.failed': () => 'clock failed',
};

/** The real machine on its real clock. */
function openGame(input, machine = timedGameMachine) {
  vi.clearAllTimers();
  const actor = createActor(machine, { input: { scenarios, seed: 'test', ...input } });
  const toasts = [];
  actor.on('*', (event) => toasts.push(toastFor[event.type](event)));
  actor.start();
  return {
    actor,
    toasts,
    send: (type, fields) => actor.send({ type, now: now(), ...fields }),
    get context() {
      return actor.getSnapshot().context;
    },
    get phase() {
      const { value } = actor.getSnapshot();
      return value.playing ?? value;
    },
  };
}

const anySeed = fc.string({ unit: 'binary' });
const anyScenario = fc.constantFrom(...scenarios);

const commands = {
  start(game, rules, wanted) {
    game.send('start', { scenarioId: wanted?.id });
    if (!rules.isPlaying) rules.start(wanted ?? game.context.scenario);
  },
  restart(game, rules) {
    game.send('restart');
    if (!rules.isPlaying) return;
    expect(game.context.scenario.id).not.toBe(rules.scenario.id);
    rules.start(game.context.scenario);
  },
  wait(_game, rules, ms) {
    vi.advanceTimersByTime(ms);
    rules.wait(ms);
  },
  waitUntilJustBefore(game, rules, what) {
    if (rules.phase !== 'running') return;
    const { duration, threats } = rules.scenario;
    const moment = what === 'the end' ? duration * 1000 : (rules.spawned + 1) * threats[0].speed;
    commands.wait(game, rules, moment - 1 - rules.played);
  },
  // Any threat that has ever spawned, or the one that is yet to.
  hit(game, rules, choice) {
    const id = (choice % (rules.spawned + 1)) + 1;
    const name = game.context.threats.find((threat) => threat.id === id)?.kind.name;
    game.send('neutralize', { id });
    rules.hit(id, name);
  },
  pause(game, rules) {
    game.send('pause');
    rules.pause();
  },
  resume(game, rules) {
    game.send('resume');
    rules.resume();
  },
};

const command = (name, weight, argument = fc.constant(undefined)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), argument),
});

const anyPlay = fc.array(
  fc.oneof(
    command('start', 3, fc.option(anyScenario, { nil: undefined })),
    command('restart', 1),
    command('wait', 8, fc.oneof(fc.constantFrom(1, 999, 1000, 1499, 1500), fc.nat(2500), fc.nat(40_000))),
    command('waitUntilJustBefore', 2, fc.constantFrom('a spawn', 'the end')),
    command('hit', 8, fc.nat(60)),
    command('pause', 2),
    command('resume', 4),
  ),
  { maxLength: 50, size: 'max' },
);

test('any play, at any pace, follows the rules', () => {
  const completed = new Set();
  const property = fc.property(anySeed, anyPlay, (seed, play) => {
    const game = openGame({ seed });
    const rules = new GameRules();
    for (const [name, argument] of play) {
      commands[name](game, rules, argument);
      const { scenario, threats, score, stops } = game.context;
      expect([game.phase, threats.map(({ id }) => id), score, stops.map(({ reaction }) => reaction)]).toEqual(
        [rules.phase, rules.onScreen, rules.score, rules.reactions],
      );
      if (rules.scenario)
        expect([scenario.id, secondsLeft(game.context)]).toEqual([rules.scenario.id, rules.secondsLeft]);
      expect(vi.getTimerCount()).toBe(rules.phase === 'running' ? 1 : 0);
      if (rules.phase === 'complete') completed.add(scenario.id);
    }
    expect(game.toasts).toEqual(rules.toasts);
    game.actor.stop();
    expect(vi.getTimerCount()).toBe(0);
  });
  fc.assert(property, { numRuns: 1000 });
  expect(completed.size).toBe(8);
}, 120_000);

describe.each(scenarios)('$name', (scenario) => {
  test('left alone, fills with threats that keep in range and apart, and spawns none at 0 s', () => {
    const game = openGame();
    game.send('start', { scenarioId: scenario.id });
    vi.advanceTimersByTime(scenario.duration * 1000 - 1);
    const { threats } = game.context;

    expect(threats).toHaveLength(Math.ceil((scenario.duration * 1000) / scenario.threats[0].speed) - 1);
    expect(new Set(threats.map(({ x, y }) => `${x} ${y}`)).size).toBe(threats.length);
    expect(threats.filter(({ x, y }) => x < 0 || x > 80 || y < 0 || y > 70)).toEqual([]);
    expect(threats.findIndex(({ isTight }) => isTight)).toBe(20);
    expect(threats.flatMap(({ key }) => key ?? []).join('')).toBe('123456789');

    vi.advanceTimersByTime(1);
    expect([game.phase, game.context.spawns.length]).toEqual(['complete', threats.length]);
  });
});

describe('the seed', () => {
  function kindsMet(input, pauses) {
    const game = openGame(input);
    const met = [];
    game.send('start');
    for (let step = 0; game.phase !== 'complete'; step++) {
      for (const { id, at, kind } of game.context.threats) {
        met[id] = `${kind.name} at ${at}`;
        if (pauses.length > 0) game.send('neutralize', { id });
      }
      game.send('pause');
      vi.advanceTimersByTime(pauses[step] ?? 0);
      game.send('resume');
      vi.advanceTimersByTime(1000);
    }
    return { scenario: game.context.scenario.id, met };
  }

  test.prop([anySeed, fc.array(fc.nat(5000), { minLength: 1 })], { numRuns: 20 })(
    'alone fixes the scenario and each spawn, however the mission is played',
    (seed, pauses) => {
      expect(kindsMet({ seed }, pauses)).toEqual(kindsMet({ seed }, []));
    },
  );

  test.prop([anySeed, anyScenario])('with the scenario, replays a later mission too', (seed, { id }) => {
    const game = openGame({ seed });
    game.send('start', { scenarioId: id });
    game.send('restart');
    expect(game.context.seed).not.toBe(seed);

    const replay = openGame({ seed: game.context.seed, scenarioId: game.context.scenario.id });
    replay.send('start');
    expect(replay.context.spawns).toEqual(game.context.spawns);
  });

  test('can draw every scenario, and every threat of each', () => {
    const missions = Array.from({ length: 100 }, (_, seed) => openGame({ seed: String(seed) }).context);
    const kinds = new Set(missions.flatMap(({ spawns }) => spawns.map(({ kind }) => kind.name)));
    expect(kinds.size).toBe(scenarios.flatMap(({ threats }) => threats).length);
  });
});

describe('when timers are late', () => {
  /** Time passes, but no timer fires: a busy page or a throttled tab. */
  function stall(ms) {
    const before = vi.isMockFunction(performance.now)
      ? performance.now.getMockImplementation()
      : performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => before() + ms);
  }

  test('lateness does not add up, and missed spawns arrive', () => {
    const game = openGame();
    game.send('start', { scenarioId: 'email-defense' });
    const start = now();
    for (const lateness of [40, 300, 9000, 15, 700]) {
      stall(lateness);
      vi.advanceTimersToNextTimer();
      const played = now() - start;
      expect([secondsLeft(game.context), game.context.threats.length]).toEqual([
        60 - Math.floor(played / 1000),
        Math.floor(played / 2000),
      ]);
    }
    vi.advanceTimersByTime(start + 59_999 - now());
    expect(game.phase).toBe('running');
    vi.advanceTimersByTime(1);
    expect(game.phase).toBe('complete');
  });

  test('a hit at or after 0 s scores nothing, and a pause then ends the mission', () => {
    const game = openGame();
    game.send('start', { scenarioId: 'email-defense' });
    vi.advanceTimersByTime(59_000);
    stall(1000);
    game.send('neutralize', { id: 1 });
    game.send('pause');
    expect([game.phase, game.toasts.at(-1)]).toEqual(['complete', 'complete 0']);
  });
});

test('a single scenario can be restarted, and an unknown one is replaced by a draw', () => {
  const game = openGame({ scenarios: [scenarios[2]], scenarioId: 'gone' });
  game.send('start');
  game.send('restart');
  expect(game.toasts).toEqual(['started Malware Hunter', 'started Malware Hunter']);
});

describe('a challenge link', () => {
  const anyLink = fc.record({
    seed: fc.string({ minLength: 1 }),
    scenarioId: fc.constantFrom(undefined, 'gone', ...scenarios.map(({ id }) => id)),
  });
  const runOf = ({ context: { seed, scenario, spawns } }) => ({ seed, scenario, spawns });

  test.prop([anyLink], { numRuns: 30 })(
    'wins over a mission in play, and is replayed by every start',
    (link) => {
      const game = openGame({ seed: '' });
      game.send('start');
      game.send('open', link);
      expect(game.phase).toBe('idle');
      for (const [command, fields] of [['start'], ['restart'], ['open', link]]) game.send(command, fields);
      expect([game.phase, namesMission(game.context, link)]).toEqual(['running', true]);
      vi.advanceTimersByTime(90_000);
      game.send('start');
      expect([game.phase, game.context.elapsed, runOf(game)]).toEqual(['running', 0, runOf(openGame(link))]);
    },
  );

  const anyReturns = fc.array(fc.constantFrom('open', 'gone', 'start', 'restart', 'pause', 'resume', 'end'));
  test.prop([anyLink, anyReturns])(
    'outlasts every return by an address that names no mission',
    (link, steps) => {
      const game = openGame({ seed: '' });
      game.send('open', link);
      const run = runOf(game);
      for (const step of steps) {
        if (step === 'end') game.send('tick', { now: now() + 90_000 });
        else if (step === 'gone') game.send('open', { scenarioId: 'gone' });
        else game.send(step);
        expect([game.context.isChallenge, runOf(game)]).toEqual([true, run]);
      }
    },
  );

  test.each([
    ['another card', [['start', { scenarioId: 'iot-sentinel' }]]],
    ['starting afresh', [['start'], ['startAfresh']]],
  ])('is left by %s', (_, commands) => {
    const link = { seed: 'class', scenarioId: 'email-defense' };
    const game = openGame();
    for (const [command, fields] of [['open', link], ...commands]) game.send(command, fields);
    expect([game.context.isChallenge, namesMission(game.context, link)]).toEqual([false, false]);
  });

  test.prop([anyScenario, fc.boolean()], { numRuns: 20 })(
    'is what Start plays once its scenario is picked',
    ({ id }, hasPlayed) => {
      const game = openGame();
      if (hasPlayed) game.send('start');
      vi.advanceTimersByTime(90_000);
      game.send('pick', { scenarioId: id });
      const link = { seed: game.context.seed, scenarioId: id };
      expect([game.phase, game.context.isChallenge]).toEqual(['idle', true]);
      game.send('start');
      expect(runOf(game)).toEqual(runOf(openGame(link)));
    },
  );
});

test('a record about a scenario that has been edited or removed starts afresh', () => {
  const game = openGame();
  game.send('start', { scenarioId: scenarios[0].id });
  const saved = gameRecord.save(game.actor.getSnapshot());
  const phaseWith = (change) => openGame({ scenarios: [{ ...scenarios[0], ...change }], saved }).phase;
  expect([{ name: 'Reworded' }, { duration: 30 }, { id: 'other' }].map(phaseWith)).toEqual([
    'paused',
    'idle',
    'idle',
  ]);
});

test('a clock that fails pauses the mission, and says so', () => {
  const clock = fromCallback(() => {
    throw new Error('No timers.');
  });
  const game = openGame({}, gameMachine.provide({ actors: { clock } }));
  game.send('start');
  expect([game.phase, game.toasts.at(-1)]).toEqual(['paused', 'clock failed']);
});
