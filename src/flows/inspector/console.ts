import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { Masking } from './feed.ts';

/** An inspector that writes a line for each change to the console. Until `start`, it keeps them. */
export function createConsoleInspector(options: Masking, maxWaiting: number) {
  const names = new Map<string, string>();
  let waiting: StatelyInspectionEvent[] | undefined = [];

  function print(message: StatelyInspectionEvent) {
    if (message.type !== '@xstate.snapshot') return;
    const { event, snapshot, sessionId } = message;
    const state = 'value' in snapshot ? JSON.stringify(snapshot.value) : snapshot.status;
    console.info(`[${names.get(sessionId)}] ${event.type} → ${state}`, { event, snapshot });
  }

  return createInspector(
    {
      send(message) {
        if (message.type === '@xstate.actor') names.set(message.sessionId, message.name);
        if (!waiting) print(message);
        else if (waiting.push(message) > maxWaiting) waiting.shift();
      },
      start() {
        for (const message of waiting ?? []) print(message);
        waiting = undefined;
      },
    },
    options,
  );
}
