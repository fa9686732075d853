import companion from '#content/emergency-companion.ts';
import { apiPaths } from '#domain/api.ts';
import { callBackValues } from '#domain/incident/call-back.ts';
import { leadFormMachine } from '#machines/lead-form.ts';
import { leadFormRecord } from '#machines/records/lead-form.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { SendingPage } from '../e2e/support/sending-page.ts';
import { referencePattern } from '../support/leads.ts';
import { actorAnswers, actorFails, delayEnds } from './framework/events.ts';

const words = companion.callBack;

class CallBackPage extends SendingPage {
  form = this.page.locator(`form[action="${apiPaths.leads.contact}"]`);
  phone = this.form.getByLabel(words.phone.en, { exact: true });
  submitButton = this.form.locator('[type=submit]');
  sent = this.form.getByText(referencePattern);
  failed = this.form.getByText(words.failed.en);

  async ask({ name, phone }) {
    await this.form.getByLabel(words.name.en, { exact: true }).fill(name);
    await this.phone.fill(phone);
    await this.tapOn(this.submitButton, 2);
  }

  async read() {
    return {
      phone: await this.phone.inputValue(),
      isPhoneRefused: (await this.phone.getAttribute('aria-invalid')) === 'true',
      button: await this.submitButton.textContent(),
      saysSent: await this.sent.isVisible(),
      saysUnconfirmed: await this.failed.isVisible(),
    };
  }
}

const [short, whole] = ['98765', '98765 43210'].map((phone) => ({
  ...callBackValues('en'),
  name: 'Asha Rawat',
  phone,
}));
const isBusy = (state) => state.hasTag('busy');
const isRefused = ({ context }) => Boolean(context.errors.phone);
const hasOutcome = (state) => state.hasTag('sent') || state.hasTag('failed');

const ask = (says, values, when) => ({
  says,
  when: (state) => !isBusy(state) && when(state),
  event: { type: 'submit', values, attachments: [] },
  play: (page) => page.ask(values),
  promises: () => ({ phone: values.phone, saysSent: false }),
});

const moves = [
  ask('Ask for a call with half a number', short, (state) => !isRefused(state) && !hasOutcome(state)),
  ask('Ask for a call', whole, () => true),
  {
    says: 'Finish the number',
    when: isRefused,
    event: { type: 'edit', values: whole },
    play: (page) => page.phone.fill(whole.phone),
    promises: () => ({ isPhoneRefused: false }),
  },
  {
    says: 'The server answers',
    when: isBusy,
    event: actorAnswers('post-lead', { status: 'sent', reference: 'any' }),
    async play(page) {
      const mail = await page.deliver();
      expect(mail.subject).toContain('[CRITICAL]');
      expect(mail.text).toContain(whole.name);
    },
    promises: () => ({ saysSent: true, phone: whole.phone }),
  },
  {
    says: 'The server refuses',
    when: isBusy,
    event: actorAnswers('post-lead', { status: 'refused', reason: 'Too many.' }),
    play: async ({ requests }) =>
      (await requests.next()).fulfill({ status: 429, json: { error: 'Too many.' } }),
    promises: () => ({ saysSent: false, phone: whole.phone }),
  },
  {
    says: 'The connection drops, and every further attempt meets an error',
    when: isBusy,
    event: [
      actorFails('post-lead'),
      [1, 2, 3].map(() => [delayEnds('backOff'), actorAnswers('post-lead', { status: 'unavailable' })]),
    ],
    async play(page) {
      await (await page.requests.next()).abort();
      for (let retry = 0; retry < 3; retry++) {
        await page.waitForNextAttempt();
        await (await page.requests.next()).fulfill({ status: 503 });
      }
    },
    promises: () => ({ saysUnconfirmed: true, phone: whole.phone }),
  },
  {
    says: 'No answer comes for 20 s',
    when: isBusy,
    event: [delayEnds('attemptTimeout'), delayEnds('backOff'), delayEnds('deadline')],
    async play(page) {
      await page.requests.next();
      await page.wait(20_000);
    },
    promises: () => ({ saysUnconfirmed: true, phone: whole.phone }),
  },
  {
    says: 'Press Erase everything',
    when: (state) => isBusy(state) || hasOutcome(state),
    event: { type: 'erase' },
    tap: (page) => page.button('Erase everything'),
    promises: () => ({ phone: '', saysSent: false, saysUnconfirmed: false }),
  },
];

const contactFormOnly = 'the request has no such control; the lead-form model has the rest of the machine';

/** The emergency guide's request for a call: the lead form's machine, with a name and a number from the notes. */
export default {
  machine: leadFormMachine,
  record: leadFormRecord,
  needsShippedContent: true,
  input: (saved) => ({ form: 'contact', key: 'key', saved }),
  address: '/emergency/money-lost',
  screens: ['phone'],
  Page: CallBackPage,
  moves,
  screen: (state) => ({
    isPhoneRefused: isRefused(state),
    button: words[isBusy(state) ? 'sending' : 'submit'].en,
    saysSent: state.hasTag('sent'),
    saysUnconfirmed: state.hasTag('failed'),
  }),
  situation: (state) => (isRefused(state) ? 'number refused' : ([...state.tags][0] ?? 'nothing asked')),
  inView(page, state, { move, before }) {
    if (move.isReturn) return [];
    return [
      isBusy(before) && state.hasTag('sent') && page.sent,
      isBusy(before) && state.hasTag('failed') && page.failed,
      move.says.startsWith('Ask') && (isRefused(state) ? page.phone : page.submitButton),
    ];
  },
  allows: [/Failed to load resource/],
  notPlayed: {
    'state open.cleared': contactFormOnly,
    'transition open.cleared': contactFormOnly,
    'transition open.sent: always': 'the notes own what is typed, so no new message begins before it is sent',
    'transition open: clear': contactFormOnly,
    'transition open: offer': contactFormOnly,
    'transition sending: offer': contactFormOnly,
    'transition open: attachment.remove': contactFormOnly,
  },
};
