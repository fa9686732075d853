import { statesOf } from '#scripts/docs/statechart.ts';
import { nearestOf } from './names.ts';

const known = new WeakMap();

function eventsOf(machine) {
  if (!known.has(machine))
    known.set(machine, [...new Set(statesOf(machine.root).flatMap((node) => [...node.transitions.keys()]))]);
  return known.get(machine);
}

/** XState drops an event that no state handles, so a model's slip would pass for a refused move. */
export function checkEvent(state, event) {
  if (event.child) {
    const child = state.children[event.child];
    if (child) return checkEvent(child.getSnapshot(), event.event);
    const running = Object.keys(state.children);
    throw new Error(`No machine runs as "${event.child}". ${nearestOf(event.child, running)}`);
  }
  const { type } = event;
  if (typeof type !== 'string') throw new Error(`${JSON.stringify(event)} is no event. Write { type: '…' }.`);
  const names = eventsOf(state.machine);
  const fits = (name) => name === type || (name.endsWith('*') && `${type}.`.startsWith(name.slice(0, -1)));
  if (!names.some(fits))
    throw new Error(`The machine ${state.machine.id} knows no event "${type}". ${nearestOf(type, names)}`);
}
