import company from '#content/company.ts';
import leads from '#content/leads.ts';
import { isBlankDraft } from '#domain/leads/draft.ts';
import { leadFormMachine } from '#machines/lead-form.ts';
import { leadFormRecord } from '#machines/records/lead-form.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { leadForm } from '../e2e/support/lead-form.ts';
import { SendingPage } from '../e2e/support/sending-page.ts';
import { contact, referencePattern } from '../support/leads.ts';
import { actorAnswers, actorFails, delayEnds } from './framework/events.ts';

function readForm() {
  const form = document.querySelector('main form');
  const button = form.querySelector('button[type=submit]');
  const link = (scheme) =>
    decodeURIComponent([...form.querySelectorAll(`a[href^="${scheme}:"]`)].at(-1)?.href ?? '');
  return {
    values: Object.fromEntries([...form.elements].map(({ name, value }) => [name, value])),
    refusedFields: [...form.querySelectorAll('[aria-invalid=true]')].map(({ name }) => name),
    button: button.textContent,
    words: form.textContent,
    phoneOffered: link('tel').replace(/\D/g, ''),
    mailOffered: link('mailto'),
  };
}

class ContactPage extends SendingPage {
  form = leadForm(this.page);

  get outcome() {
    return this.form.form.getByText(/Your reference is|Your words are still in the form/);
  }

  async read() {
    const { words, ...screen } = await this.page.evaluate(readForm);
    const [shown] = referencePattern.exec(words) ?? [];
    return {
      ...screen,
      reference: shown && (shown === this.reference ? 'the server’s' : shown),
      saysUnsent: words.includes('Your words are still in the form'),
      canUndo: words.includes('Bring my draft back'),
    };
  }
}

const { phone, urgency: _, ...message } = contact;
const valuesIn = ({ context }) => context.draft.values;
const isCritical = (state) => valuesIn(state).urgency === 'critical';
const isFilled = (state) => Boolean(valuesIn(state).email);
const isBusy = (state) => state.hasTag('busy');
const isPosting = (state) => state.matches('sending.posting');
const isFirstAttempt = (state) => isPosting(state) && state.context.retries === 0;
const isPlain = (state) => isPosting(state) && !isCritical(state);
const sent = actorAnswers('post-lead', { status: 'sent', reference: 'any' });
const edit = (values) => ({ type: 'edit', values });

const moves = [
  {
    says: 'Write a message',
    when: (state) => !isFilled(state),
    event: edit(message),
    play: ({ form }) => form.fill(message),
    promises: () => ({ reference: undefined }),
  },
  {
    says: 'Press Send',
    when: (state) => !isCritical(state) || state.matches('open.editing'),
    event: { type: 'submit' },
    tap: ({ form }) => form.submitButton,
  },
  {
    says: 'Change the urgency to Critical',
    when: (state) => isFilled(state) && !isCritical(state) && !state.hasTag('failed'),
    event: edit({ urgency: 'critical' }),
    async play({ form }) {
      if (await form.field('Urgency').isEnabled()) await form.fill({ urgency: 'critical' });
    },
    promises: (before) => ({ values: { urgency: isBusy(before) ? 'normal' : 'critical' } }),
  },
  {
    says: 'The server answers',
    when: isPosting,
    event: sent,
    async play(page, before) {
      const mail = await page.deliver();
      expect(mail.text).toContain(message.message);
      expect(mail.subject.includes('[CRITICAL]')).toBe(isCritical(before));
    },
  },
  {
    says: 'The server refuses',
    when: isFirstAttempt,
    event: actorAnswers('post-lead', { status: 'refused', reason: 'Too many.' }),
    play: async ({ requests }) =>
      (await requests.next()).fulfill({ status: 429, json: { error: 'Too many.' } }),
  },
  {
    says: 'The connection drops, and the next attempt begins',
    when: (state) => isPlain(state) && isFirstAttempt(state),
    event: [actorFails('post-lead'), delayEnds('backOff')],
    async play(page) {
      await (await page.requests.next()).abort();
      await page.waitForNextAttempt();
    },
  },
  {
    says: 'Every attempt meets an error',
    when: (state) => isPlain(state) && isFirstAttempt(state),
    event: [0, 1, 2, 3].map((attempt) => [
      attempt > 0 && delayEnds('backOff'),
      actorAnswers('post-lead', { status: 'unavailable' }),
    ]),
    async play(page) {
      for (const attempt of [0, 1, 2, 3]) {
        if (attempt > 0) await page.waitForNextAttempt();
        await (await page.requests.next()).fulfill({ status: 503 });
      }
    },
  },
  {
    says: 'No answer comes for 20 s, and then a late one',
    when: (state) => isPlain(state) && isFirstAttempt(state),
    event: [delayEnds('attemptTimeout'), delayEnds('backOff'), delayEnds('deadline')],
    async play(page) {
      const late = await page.requests.next();
      await page.wait(20_000);
      await late.fulfill({ json: { reference: 'XX-LATE-LATE' } });
    },
  },
  {
    says: 'The answer is lost; add a phone number and send again',
    when: (state) => isPlain(state) && isFirstAttempt(state) && !valuesIn(state).phone,
    event: [delayEnds('deadline'), edit({ phone }), { type: 'submit' }, sent],
    async play(page) {
      await page.deliver({ losesAnswer: true });
      const firstReference = page.reference;
      await page.wait(20_000);
      await page.see({ saysUnsent: true });
      await page.form.fill({ phone });
      await page.form.field('Phone').press('Enter');
      expect((await page.deliver()).text).toContain(`${firstReference} is a possible earlier version`);
    },
  },
  {
    says: 'Press Start afresh',
    when: (state) => !isBusy(state) && !isCritical(state) && !isBlankDraft(state.context.draft),
    event: { type: 'clear' },
    tap: (page) => page.button('Start afresh'),
  },
  {
    says: 'Press Bring my draft back',
    when: (state) => state.hasTag('cleared'),
    event: { type: 'undo' },
    tap: (page) => page.button('Bring my draft back'),
  },
];

function situation(state) {
  const kind = isCritical(state) ? 'a critical message' : 'a message';
  if (isBusy(state))
    return `sending ${kind}${state.context.retries > 0 && !isCritical(state) ? ' again' : ''}`;
  if (state.hasTag('failed')) return `${kind} unsent`;
  if (isFilled(state)) return `${kind} written`;
  return Object.keys(state.context.errors).length > 0 ? 'fields refused' : `empty, ${state.value.open}`;
}

function screen(state) {
  const { errors, retries } = state.context;
  const busyLabel = retries > 0 ? 'Still trying…' : 'Sending…';
  const number = company.phones[isCritical(state) ? 'emergency' : 'inquiries'];
  return {
    values: { name: '', email: '', phone: '', message: '', urgency: 'normal', ...valuesIn(state) },
    refusedFields: Object.keys(errors),
    button: isBusy(state) ? busyLabel : leads.contact.submit,
    reference: state.hasTag('sent') ? 'the server’s' : undefined,
    saysUnsent: state.hasTag('failed'),
    canUndo: state.hasTag('cleared'),
    ...(state.hasTag('failed') && {
      phoneOffered: number.replace(/\D/g, ''),
      mailOffered: (isCritical(state) ? expect : expect.not).stringContaining('[CRITICAL]'),
    }),
  };
}

function inView(page, state, { move, before }) {
  const hasOutcome = state.hasTag('sent') || state.hasTag('failed');
  if (hasOutcome && (isBusy(before) || move.isReturn)) return [page.outcome];
  if (!move.says.startsWith('Press Send')) return [];
  return [isBusy(state) ? page.form.submitButton : page.form.field('Name')];
}

export default {
  machine: leadFormMachine,
  record: leadFormRecord,
  input: (saved) => ({ form: 'contact', key: 'key', saved }),
  address: '/contact',
  Page: ContactPage,
  moves,
  screen,
  situation,
  inView,
  toast: ({ type }) =>
    ({
      sent: leads.contact.sent.title + leads.contact.sent.text,
      failed: 'ErrorFailed to send message. Please try again.',
    })[type],
  allows: [/Failed to load resource/],
  notPlayed: {
    'transition any state: erase': 'only the incident notes can be erased',
    'transition open: offer': 'it comes from another page; see tests/e2e',
    'transition sending: offer': 'the same',
    'transition open: attachment.remove': 'the contact form carries no reports',
  },
};
