import type { SnapshotFrom } from 'xstate';
import type { RecordFormat } from '#domain/record-format.ts';
import { type SavedScoping, savedScoping, type scopingMachine } from '../scoping.ts';

export const scopingRecord: RecordFormat<SnapshotFrom<typeof scopingMachine>, SavedScoping> = {
  schema: savedScoping,
  save(state) {
    const { answers, step, discarded, beforeChange, offered } = state.context;
    if (Object.keys(answers).length === 0 && !discarded) return undefined;
    return {
      version: 1,
      answers,
      step,
      isRevising: state.hasTag('revising'),
      discarded,
      beforeChange,
      offered,
    };
  },
};
