import type { Actor, AnyStateMachine, SnapshotFrom } from 'xstate';
import { openRecord, type RecordFormat } from '#domain/record-format.ts';
import { eraseRecord, type Lifetime, readRecord, watchRecord, writeRecord } from '#storage/records.ts';
import type { Keeper } from './flow.ts';

interface SavingOptions<Machine extends AnyStateMachine, Saved> {
  /** `tab` unless this says otherwise. A record is only ever in one of the two. */
  lifetime?: (snapshot: SnapshotFrom<Machine>) => Lifetime;
  /** Another tab has changed or erased the record on the device. */
  onChangeElsewhere?: (actor: Actor<Machine>, saved: Saved | undefined) => void;
  /** Storage is blocked or full. For a flow that has told the visitor that it keeps their work. */
  onNotSaved?: (actor: Actor<Machine>) => void;
}

/** Keeps a flow's record under `name`, rewriting it whenever it changes. */
export function savedAs<Machine extends AnyStateMachine, Saved extends { version: number }>(
  name: string,
  format: RecordFormat<SnapshotFrom<Machine>, Saved>,
  { lifetime: lifetimeOf, onChangeElsewhere, onNotSaved }: SavingOptions<Machine, Saved> = {},
): Keeper<Machine, Saved> {
  const lifetimes: Lifetime[] = lifetimeOf ? ['tab', 'device'] : ['tab'];
  const open = (lifetime: Lifetime) => openRecord(format.schema, readRecord(name, lifetime));

  function follow(actor: Actor<Machine>) {
    function entryOf(snapshot: SnapshotFrom<Machine>) {
      const record = format.save(snapshot);
      return { record, text: JSON.stringify(record), lifetime: lifetimeOf?.(snapshot) ?? 'tab' };
    }
    // Opening a page writes nothing, so a later release's record is safe until the visitor does something.
    let last = entryOf(actor.getSnapshot());

    actor.subscribe((snapshot) => {
      const entry = entryOf(snapshot);
      const { record, text, lifetime } = entry;
      if (text === last.text && lifetime === last.lifetime) return;
      // Only where this flow had put it: the device may hold another tab's record.
      if (!record || lifetime !== last.lifetime) eraseRecord(name, last.lifetime);
      last = entry;
      if (record && !writeRecord(name, lifetime, record)) onNotSaved?.(actor);
    });
    if (onChangeElsewhere) watchRecord(name, () => onChangeElsewhere(actor, open('device')));
  }

  return { open: () => lifetimes.map(open).find(Boolean), follow };
}
