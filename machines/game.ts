import * as v from 'valibot';
import { assign, emit, enqueueActions, fromCallback, setup } from 'xstate';
import type { Scenario } from '#content/schemas/game.ts';
import {
  chooseScenario,
  lengthOf,
  type Mission,
  newMission,
  playUntil,
  replay,
  stopThreat,
} from '#domain/game/mission.ts';
import { nextSeed } from '#domain/random.ts';

const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

const savedMission = v.object({
  seed: v.string(),
  scenarioId: v.string(),
  fingerprint: v.number(),
  isChallenge: v.boolean(),
  hasStarted: v.boolean(),
  elapsed: wholeNumber,
  stops: v.array(v.object({ id: wholeNumber, reaction: wholeNumber })),
});

export const savedGame = v.object({
  version: v.literal(1),
  ...savedMission.entries,
  discarded: v.optional(savedMission),
});

type SavedMission = v.InferOutput<typeof savedMission>;
export type SavedGame = v.InferOutput<typeof savedGame>;

/** While idle, this holds the mission that is about to start. */
export interface GameContext extends Mission<Scenario> {
  scenarios: Scenario[];
  /** A link has fixed the mission, so starting again replays it. */
  isChallenge: boolean;
  /** The clock's reading at which `elapsed` was 0. A pause moves it on by the pause's length. */
  origin: number;
  /** Set by a record that was saved during or after play. Read only on opening. */
  wasStarted: boolean;
  discarded: SavedMission | undefined;
}

export type ActiveThreat = GameContext['threats'][number];
export type ClockInput = Pick<GameContext, 'origin' | 'elapsed' | 'spawns'>;

/** What the page's address asks for. */
export interface GameAddress {
  seed?: string | undefined;
  scenarioId?: string | undefined;
}

interface GameInput extends GameAddress {
  scenarios: Scenario[];
  seed: string;
  saved?: SavedGame | undefined;
}

export type GameCommand =
  | ({ type: 'open' } & GameAddress)
  | { type: 'start' | 'pick'; scenarioId?: string | undefined }
  | { type: 'restart' | 'pause' | 'resume' | 'startAfresh' | 'undo' }
  | { type: 'neutralize'; id: number };

/** Time is read from events, never counted from ticks, so a late or missed timer changes nothing. */
type GameEvent = (GameCommand | { type: 'tick' }) & { now: number };

/** Nothing, if the scenario has been edited or removed since. */
function restoreMission(scenarios: Scenario[], saved: SavedMission | undefined) {
  if (!saved) return undefined;
  const mission = newMission(chooseScenario(scenarios, saved.seed, saved.scenarioId), saved.seed);
  if (mission.scenario.id !== saved.scenarioId || mission.fingerprint !== saved.fingerprint) return undefined;
  const played = saved.hasStarted ? replay(mission, saved.stops, saved.elapsed) : mission;
  return { ...played, isChallenge: saved.isChallenge, wasStarted: saved.hasStarted };
}

export function saveMission(context: GameContext, hasStarted: boolean): SavedMission {
  const { seed, scenario, fingerprint, isChallenge, elapsed, stops } = context;
  return { seed, scenarioId: scenario.id, fingerprint, isChallenge, hasStarted, elapsed, stops };
}

/** The mission to offer back once this one has gone. One that has barely begun never displaces another. */
function missionToOffer(context: GameContext, earlier?: SavedMission) {
  const { elapsed, isChallenge } = context;
  const isMissed = elapsed >= 1000 || (!earlier && (isChallenge || elapsed > 0));
  return isMissed ? saveMission(context, elapsed > 0) : earlier;
}

function openingContext({ scenarios, seed, scenarioId, saved }: GameInput): GameContext {
  const mission =
    restoreMission(scenarios, saved) ?? newMission(chooseScenario(scenarios, seed, scenarioId), seed);
  const discarded = restoreMission(scenarios, saved?.discarded) && saved?.discarded;
  return { scenarios, origin: 0, isChallenge: false, wasStarted: false, discarded, ...mission };
}

const addressIn = (event: GameEvent): GameAddress => (event.type === 'open' ? event : {});
const chosenId = (event: GameEvent) => ('scenarioId' in event ? event.scenarioId : undefined);

/** A seed, or a scenario that exists, makes an address a challenge link. */
const isChallengeLink = ({ scenarios }: GameContext, { seed, scenarioId }: GameAddress) =>
  Boolean(seed) || scenarios.some(({ id }) => id === scenarioId);

/** Whether the address is a challenge link to this very mission. */
export function namesMission(context: GameContext, address: GameAddress) {
  const seed = address.seed || context.seed;
  return (
    isChallengeLink(context, address) &&
    seed === context.seed &&
    chooseScenario(context.scenarios, seed, address.scenarioId) === context.scenario
  );
}

function load({ scenarios }: GameContext, seed: string, wantedId?: string, last?: Scenario) {
  return newMission(chooseScenario(scenarios, seed, wantedId, last), seed);
}

function threatHit({ threats }: GameContext, event: GameEvent) {
  return threats.find(({ id }) => event.type === 'neutralize' && id === event.id);
}

export const secondsLeft = (context: GameContext) => Math.ceil((lengthOf(context) - context.elapsed) / 1000);

/** A challenge is replayed. Any other mission gives way to the next. */
const playAgain = [
  {
    guard: 'it is the challenge again',
    target: 'playing',
    reenter: true,
    actions: ['discardMission', 'rewindMission', 'announceStart'],
  },
  { target: 'playing', reenter: true, actions: ['discardMission', 'loadNextMission', 'announceStart'] },
] as const;

export const gameMachine = setup({
  types: {
    input: {} as GameInput,
    context: {} as GameContext,
    events: {} as GameEvent,
    emitted: {} as
      | { type: 'mission.started'; scenario: string }
      | { type: 'threat.neutralized'; threat: ActiveThreat }
      | { type: 'mission.complete'; score: number }
      | { type: 'clock.failed' },
    tags: {} as 'playing' | 'paused' | 'complete',
  },
  actors: {
    /** Provided from outside. It sends `tick` whenever a second passes or a spawn is due. */
    clock: fromCallback<{ type: string }, ClockInput>(() => {}),
  },
  guards: {
    'time is up': ({ context }) => context.elapsed >= lengthOf(context),
    'play had begun': ({ context }) => context.wasStarted,
    'a mission was discarded': ({ context }) => context.discarded !== undefined,
    'the threat is there, in time': ({ context, event }) =>
      threatHit(context, event) !== undefined && event.now - context.origin < lengthOf(context),
    'the address names another mission': ({ context, event }) =>
      isChallengeLink(context, addressIn(event)) && !namesMission(context, addressIn(event)),
    'another scenario is chosen': ({ context, event }) =>
      (chosenId(event) ?? context.scenario.id) !== context.scenario.id,
    'it is the challenge again': ({ context, event }) =>
      context.isChallenge && (chosenId(event) ?? context.scenario.id) === context.scenario.id,
  },
  actions: {
    loadNamedMission: assign(({ context, event }) => ({
      ...load(context, addressIn(event).seed || nextSeed(context.seed), chosenId(event)),
      isChallenge: true,
    })),
    // The plain address, which the menu links to, leaves a challenge a challenge.
    noteAddress: assign({
      isChallenge: ({ context, event }) => context.isChallenge || isChallengeLink(context, addressIn(event)),
    }),
    loadPickedMission: assign(({ context, event }) => ({
      ...load(context, context.seed, chosenId(event)),
      isChallenge: Boolean(chosenId(event)),
    })),
    loadChosenScenario: assign(({ context, event }) => ({
      ...load(context, context.seed, chosenId(event) ?? context.scenario.id),
      isChallenge: false,
    })),
    loadNextMission: assign(({ context, event }) => ({
      ...load(context, nextSeed(context.seed), chosenId(event), context.scenario),
      isChallenge: false,
    })),
    // With no scenario to avoid, so that the seed alone gives the mission to whoever opens its link.
    drawMission: assign(({ context }) => ({ ...load(context, nextSeed(context.seed)), isChallenge: false })),
    discardMission: assign({ discarded: ({ context }) => missionToOffer(context, context.discarded) }),
    swapWithDiscarded: assign(({ context }) => ({
      ...restoreMission(context.scenarios, context.discarded),
      discarded: missionToOffer(context),
    })),
    rewindMission: assign(({ context }) => newMission(context.scenario, context.seed)),
    setClock: assign({ origin: ({ context, event }) => event.now - context.elapsed }),
    catchUp: assign(({ context, event }) => playUntil(context, event.now - context.origin)),
    scoreThreat: enqueueActions(({ context, event, enqueue }) => {
      const threat = threatHit(context, event);
      if (!threat) return;
      enqueue.assign(stopThreat(context, threat.id));
      enqueue.emit({ type: 'threat.neutralized', threat });
    }),
    clearThreats: assign({ threats: [] }),
    announceStart: emit(({ context }) => ({
      type: 'mission.started' as const,
      scenario: context.scenario.name,
    })),
    announceResult: emit(({ context }) => ({ type: 'mission.complete' as const, score: context.score })),
    announceClockFailure: emit({ type: 'clock.failed' }),
  },
}).createMachine({
  id: 'game',
  description: 'The threat game. The seed fixes the scenario, and the kind and time of every spawn.',
  context: ({ input }) => openingContext(input),
  initial: 'opening',
  on: {
    open: [
      {
        guard: 'the address names another mission',
        target: '.idle',
        actions: ['discardMission', 'loadNamedMission'],
      },
      { actions: 'noteAddress' },
    ],
    startAfresh: { target: '.idle', actions: ['discardMission', 'drawMission'] },
    undo: { guard: 'a mission was discarded', target: '.opening', actions: 'swapWithDiscarded' },
  },
  states: {
    opening: {
      always: [
        { guard: 'time is up', target: 'complete' },
        { guard: 'play had begun', target: 'playing.paused' },
        { target: 'idle' },
      ],
    },
    idle: {
      on: {
        pick: { actions: ['discardMission', 'loadPickedMission'] },
        start: [
          {
            guard: 'another scenario is chosen',
            target: 'playing',
            actions: ['discardMission', 'loadChosenScenario', 'announceStart'],
          },
          { target: 'playing', actions: 'announceStart' },
        ],
      },
    },
    playing: {
      tags: 'playing',
      always: { guard: 'time is up', target: 'complete', actions: 'announceResult' },
      on: {
        restart: playAgain,
      },
      initial: 'running',
      states: {
        running: {
          entry: 'setClock',
          invoke: {
            id: 'clock',
            src: 'clock',
            input: ({ context: { origin, elapsed, spawns } }) => ({ origin, elapsed, spawns }),
            onError: { target: 'paused', actions: 'announceClockFailure' },
          },
          on: {
            tick: { actions: 'catchUp' },
            neutralize: { guard: 'the threat is there, in time', actions: ['catchUp', 'scoreThreat'] },
            pause: { target: 'paused', actions: 'catchUp' },
          },
        },
        paused: { tags: 'paused', on: { resume: 'running' } },
      },
    },
    complete: {
      tags: 'complete',
      entry: 'clearThreats',
      on: {
        pick: { target: 'idle', actions: ['discardMission', 'drawMission', 'loadPickedMission'] },
        start: playAgain,
      },
    },
  },
});
