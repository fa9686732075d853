import { createHash } from 'node:crypto';
import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { afterMove, firstState } from './follow.ts';
import { doubled, interruptions, isPossible, ownMoves } from './moves.ts';

/** A path that is this long is not led any further, so that a failure stays short enough to read. */
const longestPath = 40;

/** Returns a function that gives the shortest way from a state to every situation, nearest first. */
function wayFinder(model, screen) {
  const moves = [...ownMoves(model, screen), ...interruptions(model)];
  const placeOf = (state) => `${model.situation(state)} ${model.progress?.(state)}`;
  const logic = fromTransition((state, { move }) => afterMove(model, state, move), firstState(model));
  const graph = getAdjacencyMap(logic, {
    events: ({ context }) =>
      moves.filter((move) => isPossible(move, context)).map((move) => ({ type: move.says, move })),
    serializeEvent: ({ type }) => type,
    serializeState: ({ context }) => placeOf(context),
    limit: 20_000,
  });

  return (start) => {
    const ways = new Map([[placeOf(start), []]]);
    for (const [place, way] of ways) {
      for (const { event, state } of Object.values(graph[place]?.transitions ?? {})) {
        if (!ways.has(placeOf(state.context))) ways.set(placeOf(state.context), [...way, event.move]);
      }
    }
    return ways.values();
  };
}

/** Where these moves lead, or nothing if one of them cannot be made. */
const walk = (model, start, moves) =>
  moves.reduce(
    (state, move) => (state && isPossible(move, state) ? afterMove(model, state, move) : undefined),
    start,
  );

/**
 * Paths that make each of `moves` in every situation that `occasionOf` tells apart. They depend on the other
 * moves only for the shortest way there, so a new move leaves them alone unless it opens a new or shorter way.
 */
function tour(model, ways, moves, occasionOf) {
  const made = new Set();
  const occasion = (move, state) => `${move.says} ${occasionOf(move, state)}`;

  function nextLeg(from) {
    for (const way of ways(from)) {
      const state = walk(model, from, way);
      const move = state && moves.find((each) => isPossible(each, state) && !made.has(occasion(each, state)));
      if (!move) continue;
      made.add(occasion(move, state));
      return { moves: [...way, move], aim: `${move.says} (${model.situation(state)})` };
    }
    return undefined;
  }

  const start = firstState(model);
  const paths = [];
  for (let leg = nextLeg(start); leg; leg = nextLeg(start)) {
    const path = [];
    const aims = [];
    let state = start;
    while (leg) {
      path.push(...leg.moves);
      aims.push(leg.aim);
      state = walk(model, state, leg.moves);
      leg = path.length < longestPath && nextLeg(state);
    }
    paths.push({ steps: path.map(({ says }) => says), aims });
  }
  return paths;
}

const codeOf = (steps) => createHash('sha256').update(steps.join('\n')).digest('hex').slice(0, 6);

/** A path's name is the first thing that it sets out to try, and a code that stands for all its steps. */
function named(paths) {
  const uses = new Map();
  return [...new Map(paths.map((path) => [codeOf(path.steps), path]))].map(([code, { steps, aims }]) => {
    const [aim, ...others] = aims;
    uses.set(aim, (uses.get(aim) ?? 0) + 1);
    const part = uses.get(aim) > 1 ? `, part ${uses.get(aim)}` : '';
    return { name: `${aim}${part}${others.length > 0 ? ` and ${others.length} more` : ''} #${code}`, steps };
  });
}

/**
 * On the model's first screen each move is made in every situation, and so is each interruption. Another screen
 * gets a visit to every situation, and the moves that the first screen lacks.
 */
export function planPaths(model, screen, isThorough = screen === model.screens[0]) {
  const ways = wayFinder(model, screen);
  // A double tap is tried once for each change of state that its first tap can make.
  const occasionOf = (move, state) =>
    move.taps === 2
      ? JSON.stringify([state.value, afterMove(model, state, move).value])
      : model.situation(state);
  const own = ownMoves(model, screen).filter(
    ({ on }) => isThorough || on?.includes(model.screens[0]) === false,
  );
  const groups = [
    ...own.map((move) => (move.tap ? [move, doubled(move)] : [move])),
    interruptions(model).slice(0, isThorough ? undefined : 1),
  ];
  return named(groups.flatMap((moves) => tour(model, ways, moves, occasionOf)));
}
