import content from '#content/scoping.ts';
import { contact } from '../support/leads.ts';
import { savedBrief } from '../support/saved-brief.ts';
import {
  edit,
  fingerprintsOf,
  hasOutcome,
  LeadPage,
  leadFormModel,
  notPlayedByRequests,
  valuesIn,
  writingMoves,
} from './shared/lead-form.ts';

class BriefPage extends LeadPage {
  async prepare() {
    await super.prepare();
    // It runs at every load, and must not undo what has been changed since the first.
    await this.page.addInitScript((record) => {
      sessionStorage['everybit:scoping'] ??= record;
    }, JSON.stringify(savedBrief));
  }
}

const { name, email, phone } = contact;

/** The form under a finished scoping brief. */
export default leadFormModel({
  address: '/scope',
  needsShippedContent: true,
  Page: BriefPage,
  button: 'Send the brief',
  fields: { name: '', email: '', phone: '' },
  notPlayed: notPlayedByRequests,
  moves: [
    ...writingMoves({ name, email }, (state) => ({
      values: { subject: 'Brief', message: content.send.message },
      fingerprints: fingerprintsOf(valuesIn(state)),
    })),
    {
      says: 'Add a phone number',
      when: (state) => hasOutcome(state) && !valuesIn(state).phone,
      event: edit({ phone }),
      play: ({ form }) => form.fill({ phone }),
      promises: (before) => ({ saysSent: false, saysUnsent: before.hasTag('failed') }),
    },
  ],
});
