import { defineFlow } from '#flows/flow.ts';
import { defineLeadFlow } from '#leads/flow.ts';
import { noteService } from '#leads/visit.ts';
import { scopingRecord } from '#machines/records/scoping.ts';
import { scopingMachine } from '#machines/scoping.ts';
import { questionnaire } from './questionnaire.ts';

export const scopingFlow = defineFlow({
  machine: scopingMachine,
  input: (saved) => ({ questionnaire, saved }),
  save: { as: 'scoping', record: scopingRecord },
});

export const briefFlow = defineLeadFlow('scope', 'contact', (actor) =>
  actor.on('sent', () => noteService(undefined)),
);
