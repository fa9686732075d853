import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';

/** A state and all the states inside it. */
export const statesOf = (node: AnyStateNode): AnyStateNode[] => [node, ...getStateNodes(node)];

/** Those that leave this very state: on events, after delays, from invoked actors, and eventless ones. */
export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

export const pathOf = (node: AnyStateNode) => node.path.join('.') || 'any state';

/** The name of a guard or an action, however it was written. */
export function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const { type, guards } = reference as { type?: string; guards?: unknown[] };
  if (guards) return `${(reference as () => boolean).name}(${guards.map(nameOf).join(', ')})`;
  return type ?? 'inline';
}

function delayOf(machine: AnyStateMachine, delay: unknown): string {
  if (typeof delay === 'number') return `${delay} ms`;
  const length = machine.implementations.delays[String(delay)];
  return typeof length === 'number' ? `${delay} (${length} ms)` : String(delay);
}

function eventOf(transition: AnyTransitionDefinition): string {
  if ('delay' in transition) return `after ${delayOf(transition.source.machine, transition.delay)}`;
  return transition.eventType.replace(/^xstate\.(done|error)\.(?:actor|state)\.(.*)/, '$2 $1') || 'always';
}

/** What sets a transition off: `submit [nothing is selected]`. */
export function triggerOf(transition: AnyTransitionDefinition): string {
  const { guard, source, eventType } = transition;
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType);
  if (!guard) return rivals.length > 1 ? `${eventOf(transition)} [otherwise]` : eventOf(transition);
  // Coverage is counted by this name, so those that share a guard are told apart by its parameter.
  const isShared = rivals.filter((other) => other.guard && nameOf(other.guard) === nameOf(guard)).length > 1;
  const { params } = guard as { params?: unknown };
  return `${eventOf(transition)} [${nameOf(guard)}${isShared && typeof params === 'string' ? ` ${params}` : ''}]`;
}
