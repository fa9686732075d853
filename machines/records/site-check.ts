import type { SnapshotFrom } from 'xstate';
import { atRest, endingOf, kept } from '#domain/checks/result.ts';
import { withoutSignIn } from '#domain/checks/sign-in.ts';
import type { RecordFormat } from '#domain/record-format.ts';
import {
  type SavedCheck,
  type SavedWork,
  savedCheck,
  type siteCheckMachine,
  type Work,
} from '../site-check.ts';

// Pasted headers may hold tokens, and a report or a refusal quotes them.
function storable(work: Work, isUnderWay = false): SavedWork {
  const { form, typed, result, faulty, lackedHttps, isOfPaste, opened, server, corrections } = work;
  const live = isOfPaste.report ? endingOf(result) : result;
  return {
    form,
    target: withoutSignIn(typed.target),
    selector: typed.selector,
    server,
    corrections,
    lackedHttps,
    faulty,
    ...(isOfPaste.attempt ? kept(live) : atRest(live, isUnderWay)),
    opened: isOfPaste.report ? [] : opened,
  };
}

const ifAny = (work?: SavedWork) =>
  work && (work.target || work.selector || work.report || work.outcome) ? work : undefined;

export const siteCheckRecord: RecordFormat<SnapshotFrom<typeof siteCheckMachine>, SavedCheck> = {
  schema: savedCheck,
  save(state) {
    const work = storable(state.context, state.hasTag('busy'));
    const cleared = ifAny(state.context.cleared && storable(state.context.cleared));
    return (ifAny(work) ?? cleared) && { version: 1, ...work, cleared };
  },
};
