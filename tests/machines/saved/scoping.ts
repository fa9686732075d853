import { scopingRecord } from '#machines/records/scoping.ts';
import { scopingMachine } from '#machines/scoping.ts';
import { anyEvents, content } from '../../support/scoping.ts';

export default {
  machine: scopingMachine,
  format: scopingRecord,
  input: (saved) => ({ questionnaire: content, saved }),
  steps: anyEvents,
  screen: ({ value, context: { step, answers, discarded, beforeChange, offered } }) => ({
    value,
    step,
    answers,
    discarded,
    beforeChange,
    offered,
  }),
};
