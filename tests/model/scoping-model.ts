import content from '#content/scoping.ts';
import { problemsOf } from '#domain/scoping/answers.ts';
import { stepsFor } from '#domain/scoping/questionnaire.ts';
import { scopingRecord } from '#machines/records/scoping.ts';
import { scopingMachine } from '#machines/scoping.ts';
import { TimedPage } from '../e2e/support/timed-page.ts';
import { reload } from './framework/moves.ts';

class ScopingPage extends TimedPage {
  get heading() {
    return this.page.getByRole('main').getByRole('heading', { level: 2 });
  }

  get onward() {
    return this.page.getByRole('button', { name: /^(Continue|See the brief|Update the brief)$/ });
  }

  option(label) {
    return this.page.locator('main form label').filter({ has: this.page.getByText(label, { exact: true }) });
  }

  async read() {
    const main = this.page.getByRole('main');
    return {
      heading: await this.heading.textContent(),
      chosen: await main.locator('input:checked').evaluateAll((all) => all.map(({ value }) => value)),
      isRefused: await main
        .getByText(/^Please /)
        .first()
        .isVisible(),
      returnsToBrief: await this.button('Update the brief').isVisible(),
      saysDropped: await main.getByText('That change was not finished').isVisible(),
      offersUndo: await this.button('Bring my answers back').isVisible(),
    };
  }
}

const open = { type: 'open', today: '1970-01-01' };
const next = { type: 'next' };
const stepOf = ({ context }) => stepsFor(content, context.answers).find(({ id }) => id === context.step);
const isAnswered = (state) => Object.keys(problemsOf(stepOf(state), state.context.answers)).length === 0;
const isOffer = (state) => state.hasTag('offer');
const isAsking = (state) => !state.hasTag('brief') && !isOffer(state);
const ticksOn = (state) =>
  stepOf(state).questions.flatMap(({ id, options }) =>
    options.map((option) => option.id).filter((value) => state.context.answers[id]?.includes(value)),
  );
const isCloudAlone = ({ context }) => context.answers.what?.join() === 'cloud';
const titleOf = (target) => content.targets.find(({ id }) => id === target).sizeTitle;
const second = { service: 'web3-security', offer: 'Add Web3 Security to your brief?' };

/** Its history entry names its step, unless it is still the link's. */
const returnTo = ({ context: { step, offered } }) =>
  offered ? { ...open, service: offered } : { ...open, step };

/** The shortest way: a cloud account has one question of size, and no staging. */
function choiceOn(state) {
  const [{ id, options }] = stepOf(state).questions;
  return {
    question: id,
    option: options.find((option) => ['cloud', 'none'].includes(option.id)) ?? options[0],
  };
}

const moves = [
  {
    says: 'Answer',
    when: (state) => isAsking(state) && !isAnswered(state),
    event: (state) => ({
      type: 'answer',
      question: choiceOn(state).question,
      value: choiceOn(state).option.id,
    }),
    play: (scoping, before) =>
      scoping.takeAim().then(() => scoping.tapOn(scoping.option(choiceOn(before).option.label))),
    promises: () => ({ isRefused: false }),
  },
  {
    says: 'Press Continue',
    when: isAsking,
    event: next,
    tap: (scoping) => scoping.onward,
    promises: (before) => (isAnswered(before) ? {} : { isRefused: true, heading: stepOf(before).title }),
  },
  {
    says: 'Continue, then use the browser’s Back',
    when: (state) => isAsking(state) && isAnswered(state),
    event: (state) => [next, { ...open, step: state.context.step, isChange: state.hasTag('revising') }],
    async play(scoping, before) {
      await scoping.takeAim();
      await scoping.onward.click();
      await scoping.heading.filter({ hasNotText: stepOf(before).title }).waitFor();
      await scoping.page.goBack();
    },
    promises: (before) => ({ heading: stepOf(before).title, chosen: ticksOn(before) }),
  },
  {
    says: 'Press Back',
    when: (state) => state.hasTag('brief') || state.hasTag('revising'),
    event: { type: 'back' },
    tap: (scoping) => scoping.button('Back'),
    promises: (before) => ({ heading: before.hasTag('brief') ? content.excluded.ask : content.brief.title }),
  },
  {
    says: 'Change the deadline, then use the browser’s Back',
    when: (state) => state.hasTag('brief'),
    event: [
      { type: 'change', step: 'deadline' },
      { ...open, step: 'brief' },
    ],
    async play(scoping) {
      await scoping.press('Change: Deadline');
      await scoping.see({ heading: content.deadline.ask });
      await scoping.page.goBack();
    },
    promises: () => ({ heading: content.brief.title, saysDropped: false }),
  },
  {
    says: 'Change the deadline, then use the browser’s Back and Forward',
    when: (state) => state.hasTag('brief'),
    event: [
      { type: 'change', step: 'deadline' },
      { ...open, step: 'brief' },
      { ...open, step: 'deadline', isChange: true },
    ],
    async play(scoping) {
      await scoping.press('Change: Deadline');
      await scoping.see({ heading: content.deadline.ask });
      await scoping.page.goBack();
      await scoping.see({ heading: content.brief.title });
      await scoping.page.goForward();
    },
    promises: () => ({ heading: content.deadline.ask, returnsToBrief: true }),
  },
  {
    says: 'Tick another target, and go Back twice without sizing it',
    when: (state) => state.hasTag('brief') && isCloudAlone(state),
    event: [
      { type: 'change', step: 'what' },
      { type: 'answer', question: 'what', value: 'code' },
      next,
      { ...open, step: 'what' },
      { type: 'back' },
    ],
    async play(scoping) {
      await scoping.press(`Change: ${content.what.label}`);
      await scoping.takeAim();
      await scoping.option('Source code').click();
      await scoping.press('Update the brief');
      await scoping.see({ heading: titleOf('code') });
      await scoping.page.goBack();
      await scoping.see({ heading: content.what.ask, returnsToBrief: true });
      await scoping.press('Back');
    },
    promises: () => ({ heading: content.brief.title, saysDropped: true }),
  },
  {
    says: 'Open another service’s link',
    isReturn: true,
    when: (state) =>
      !isOffer(state) && isCloudAlone(state) && ['deadline', 'brief'].includes(state.context.step),
    event: [reload, { ...open, service: second.service }],
    play: (scoping) => scoping.open(`/scope?service=${second.service}`),
    promises: () => ({ heading: second.offer }),
  },
  {
    says: 'Open the link with no service',
    isReturn: true,
    when: (state) => isOffer(state) && state.context.step === 'brief',
    event: [reload, open],
    play: (scoping) => scoping.open('/scope'),
    promises: () => ({ heading: content.brief.title }),
  },
  {
    says: 'Press Add it to my brief',
    when: isOffer,
    event: { type: 'addService' },
    tap: (scoping) => scoping.button('Add it to my brief'),
    promises: ({ context }) => ({ heading: titleOf('contracts'), returnsToBrief: context.step === 'brief' }),
  },
  {
    says: 'Press Start anew',
    when: (state) => isOffer(state) && state.context.step === 'brief',
    event: { type: 'startAfresh' },
    tap: (scoping) => scoping.button('Start anew'),
    promises: () => ({ heading: content.why.ask, chosen: [], offersUndo: true }),
  },
  {
    says: 'Press Keep my brief as it is',
    when: isOffer,
    event: { type: 'keepAnswers' },
    tap: (scoping) => scoping.button('Keep my brief as it is'),
    promises: (before) => ({ heading: stepOf(before)?.title ?? content.brief.title }),
  },
  {
    says: 'Change the deadline',
    when: (state) => state.hasTag('brief'),
    event: { type: 'change', step: 'deadline' },
    tap: (scoping) => scoping.button('Change: Deadline'),
    promises: () => ({ heading: content.deadline.ask, returnsToBrief: true }),
  },
  {
    says: 'Press Start afresh',
    when: (state) => state.hasTag('brief'),
    event: { type: 'startAfresh' },
    tap: (scoping) => scoping.button('Start afresh'),
    promises: () => ({ heading: content.why.ask, chosen: [] }),
  },
  {
    says: 'Press Bring my answers back',
    when: ({ context }) => context.discarded !== undefined,
    event: { type: 'undo' },
    tap: (scoping) => scoping.button('Bring my answers back'),
    promises: () => ({ heading: content.brief.title }),
  },
];

function situation(state) {
  if (isOffer(state)) {
    if (state.context.step === 'brief') return 'offered a service for the brief';
    return state.context.beforeChange ? 'offered a service during a change' : 'offered a service on the way';
  }
  if (state.hasTag('brief')) return 'the brief';
  if (state.hasTag('revising')) return 'changing an answer';
  if (state.context.discarded) return 'just started afresh';
  return isAnswered(state) ? 'an answered step' : 'an unanswered step';
}

export default {
  machine: scopingMachine,
  record: scopingRecord,
  needsShippedContent: true,
  address: '/scope',
  Page: ScopingPage,
  moves,
  input: (saved) => ({ questionnaire: content, saved }),
  onOpen: open,
  onArrive: returnTo,
  situation,
  notPlayed: {
    'transition question: next [there is an incident]': 'It leaves the page: e2e/scoping follows it.',
  },
  progress: ({ context }) => context.step,
  screen: (state) => ({
    heading: isOffer(state) ? second.offer : (stepOf(state)?.title ?? content.brief.title),
    chosen: isAsking(state) ? ticksOn(state) : [],
    isRefused: isAsking(state) && Object.keys(state.context.problems).length > 0,
    saysDropped: state.context.remark === 'changeDropped',
    returnsToBrief: state.hasTag('revising'),
    offersUndo: state.context.discarded !== undefined,
  }),
  inView: (scoping, state, { move }) =>
    move?.tap && state.context.step !== stepOf(state)?.id
      ? [scoping.heading]
      : [move?.tap && isAsking(state) && scoping.onward],
};
