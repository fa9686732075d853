import type { StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, InspectionEvent, Observer } from 'xstate';
import { maskAddress, maskEverything } from './mask.ts';

/** Nobody types into these. Any other machine, a new one included, shows only what `maskEverything` keeps. */
const readable = ['quiz', 'game', 'counter', 'terminal', 'mobile-menu', 'more-menu', 'tooltip'];

/** A machine's file is named after it. */
export const machineIds = Object.keys(import.meta.glob('../../../machines/*.ts')).map((path) =>
  path.replace(/.*\/|\.ts$/g, ''),
);

/** What to tell a developer who asked for a machine that does not exist. */
export function unknownMachines(names: string[]): string | undefined {
  const unknown = names.filter((name) => !machineIds.includes(name));
  return unknown.length > 0
    ? `No machine is called ${unknown.join(' or ')}. There are: ${machineIds.join(', ')}.`
    : undefined;
}

/** Unless named, these report changes of state only, not every frame and tick. */
const chatty = ['counter', 'terminal'];

export interface Masking {
  serialize: (event: StatelyInspectionEvent) => StatelyInspectionEvent;
}

function maskMessage(message: StatelyInspectionEvent, mask: (value: unknown) => unknown) {
  const masked: Record<string, unknown> = { ...message };
  if ('event' in message)
    masked.event = { ...(mask({ ...message.event }) as object), type: message.event.type };
  if ('snapshot' in message) {
    // Only these fields leave: a live snapshot also holds its machine and its children.
    const { status, value, context, input, output, error } = message.snapshot as Record<string, unknown>;
    masked.snapshot = { status, value, ...(mask({ context, input, output, error }) as object) };
  }
  return JSON.parse(JSON.stringify(masked)) as StatelyInspectionEvent;
}

/**
 * Feeds an inspector the machines in `names`, or all if it is empty, together with the actors they invoke.
 * `connect` makes the inspector, and must hand it `serialize`, which does the masking.
 */
export function feedInspector(
  names: string[],
  connect: (options: Masking) => { inspect: Observer<InspectionEvent> },
) {
  const machineNames = new Map<string, string>();
  const readableSessions = new Set<string>();
  const lastState = new WeakMap<object, string>();
  const inspector = connect({
    serialize: (message) =>
      maskMessage(message, readableSessions.has(message.sessionId) ? maskAddress : maskEverything),
  });

  function isChatter(event: InspectionEvent): boolean {
    if (event.type !== '@xstate.snapshot') return event.type !== '@xstate.actor';
    const state = JSON.stringify('value' in event.snapshot ? event.snapshot.value : event.snapshot.status);
    const isSame = lastState.get(event.actorRef) === state;
    lastState.set(event.actorRef, state);
    return isSame;
  }

  return (event: InspectionEvent) => {
    // A machine announces itself before any actor that it invokes.
    if (event.actorRef.sessionId === event.rootId)
      machineNames.set(event.rootId, (event.actorRef as AnyActorRef).id);
    const machine = machineNames.get(event.rootId) ?? '';
    const isWanted =
      names.length > 0 ? names.includes(machine) : !(chatty.includes(machine) && isChatter(event));
    if (!isWanted) return;
    if (readable.includes(machine)) readableSessions.add(event.actorRef.sessionId);
    inspector.inspect.next?.(event);
  };
}
