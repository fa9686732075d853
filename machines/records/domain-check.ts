import type { SnapshotFrom } from 'xstate';
import { withoutSignIn } from '#domain/checks/sign-in.ts';
import type { RecordFormat } from '#domain/record-format.ts';
import {
  type domainCheckMachine,
  type SavedDomainCheck,
  savedDomainCheck,
  type Work,
  workAtRest,
} from '../domain-check.ts';

const storable = (work: Work) => ({
  ...work,
  typed: { ...work.typed, target: withoutSignIn(work.typed.target) },
});

export const domainCheckRecord: RecordFormat<SnapshotFrom<typeof domainCheckMachine>, SavedDomainCheck> = {
  schema: savedDomainCheck,
  save({ context }) {
    const { typed, request, linkTaken, problem, cleared } = context;
    if (!typed.target && !typed.selector && !request && !linkTaken && !problem && !cleared) return undefined;
    return { version: 1, ...storable(workAtRest(context)), linkTaken, cleared: cleared && storable(cleared) };
  },
};
