import { initialTransition, transition } from 'xstate';
import { openRecord } from '#domain/record-format.ts';
import { actorAnswers } from './events.ts';
import { checkEvent } from './known-events.ts';
import { reload } from './moves.ts';

const after = (state, event) => transition(state.machine, state, event)[0];

/** Nothing runs here, so this does what XState would: keeps the child's new state, and tells the parent of it. */
function afterChildEvent(state, id, event) {
  const snapshot = after(state.children[id].getSnapshot(), event);
  const child = Object.create(state.children[id], { getSnapshot: { value: () => snapshot } });
  return after(
    { ...state, children: { ...state.children, [id]: child } },
    snapshot.status === 'done'
      ? actorAnswers(id, snapshot.output)
      : { type: `xstate.snapshot.${id}`, snapshot },
  );
}

const pure = {
  start: (machine, input) => initialTransition(machine, input)[0],
  send: (state, event) =>
    event.child ? afterChildEvent(state, event.child, event.event) : after(state, event),
};

function restart(model, state, runner) {
  const record = model.record?.save(state);
  const saved = record && openRecord(model.record.schema, JSON.parse(JSON.stringify(record)));
  return runner.start(model.machine, model.input(saved, model.seed));
}

/** The state after a move's `event`: an event, a function of the state that gives one, a list of these, or none. */
export function follow(model, state, event, runner = pure) {
  if (!event) return state;
  if (event === reload) return restart(model, state, runner);
  if (typeof event === 'function') return follow(model, state, event(state, model.seed), runner);
  if (Array.isArray(event)) return event.reduce((now, next) => follow(model, now, next, runner), state);
  checkEvent(state, event);
  return runner.send(state, event);
}

/** `follow` for a move, which an error then names. */
export function afterMove(model, state, move, runner = pure) {
  try {
    return follow(model, state, move.event, runner);
  } catch (error) {
    throw new Error(`In the move "${move.says}": ${error.message}`, { cause: error });
  }
}

export const firstState = (model, runner = pure) =>
  follow(
    model,
    runner.start(model.machine, model.input(undefined, model.seed)),
    model.onOpen ?? model.onArrive,
    runner,
  );
