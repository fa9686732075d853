import { type AnyActorRef, createActor, SimulatedClock, StateMachine } from 'xstate';
import { pathOf, statesOf, transitionsOf, triggerOf } from '#scripts/docs/statechart.ts';

export const stateName = (node) => `state ${pathOf(node)}`;
export const transitionName = (transition) =>
  `transition ${pathOf(transition.source)}: ${triggerOf(transition)}`;

export const withChildren = (machine) => [
  machine,
  ...Object.values(machine.implementations.actors).filter((logic) => logic instanceof StateMachine),
];

/** All there is to cover, taken from the definitions of the machine and its children, and not from the paths. */
export function partsOf(machine) {
  const states = withChildren(machine).flatMap(({ root }) => statesOf(root));
  const transitions = states.flatMap(transitionsOf);
  return {
    states: states.filter(({ parent }) => parent).map(stateName),
    transitions: transitions.map(transitionName),
    'delayed transitions': transitions.filter((transition) => 'delay' in transition).map(transitionName),
  };
}

/** Runs the real machine beside the page, and notes what it passes through and emits. Its timers never fire. */
export function watchedRunner() {
  const covered = new Set();
  const emitted = [];
  let actor: AnyActorRef;

  const noteState = (node) => {
    for (let inside = node; inside.parent; inside = inside.parent) covered.add(stateName(inside));
  };
  const noteActive = (snapshot) => {
    for (const node of statesOf(snapshot.machine.root).slice(1))
      if (snapshot.matches(node.path.join('.'))) noteState(node);
    return snapshot;
  };
  function inspect(event) {
    if (event.type !== '@xstate.microstep') return;
    noteActive(event.snapshot);
    for (const transition of event._transitions) {
      covered.add(transitionName(transition));
      noteState(transition.source);
    }
  }

  return {
    covered,
    emitted,
    start(machine, input) {
      actor = createActor(machine, { input, inspect, clock: new SimulatedClock() }).start();
      actor.on('*', (event) => emitted.push(event));
      return noteActive(actor.getSnapshot());
    },
    send(_, event) {
      if (event.child) actor.getSnapshot().children[event.child].send(event.event);
      else actor.send(event);
      return actor.getSnapshot();
    },
  };
}
