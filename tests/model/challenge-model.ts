import { challengeMachine } from '#machines/challenge.ts';
import { challengeRecord } from '#machines/records/challenge.ts';
import { holdRequests } from '../e2e/support/held-requests.ts';
import { challengeAt, PracticePage, range } from '../e2e/support/practice-page.ts';
import { actorAnswers, actorFails } from './framework/events.ts';

// A removed challenge must not stop the other models from loading.
const { address, flag, flagHash, nearHash } = await challengeAt('a-whisper-in-hex').catch(() => ({}));

const messages = {
  wrong: 'That is not the flag',
  near: 'Close. The answer is in there, but not in the flag’s format.',
  empty: 'Type or paste the flag first',
  'too long': 'That is far longer than a flag. Paste only the flag.',
  confirming: 'Keep trying',
  loading: 'Loading the walkthrough…',
  failed: 'The walkthrough did not load',
};

class ChallengePage extends PracticePage {
  async prepare() {
    this.requests = await holdRequests(this.page, '**/walkthroughs/*');
  }

  get ask() {
    return this.page.getByRole('button', { name: /read the walkthrough/i });
  }

  async read() {
    const counts = await Promise.all(Object.values(messages).map((words) => this.text(words).count()));
    return {
      guess: await this.flag.inputValue(),
      method: await this.page.getByLabel('Method').inputValue(),
      says: Object.keys(messages).filter((_, index) => counts[index] > 0),
      isSolved: await this.text('Solved').isVisible(),
      isRead: await this.text('Read').isVisible(),
      showsWalkthrough: await this.walkthrough.isVisible(),
    };
  }
}

const isUntouched = (state) =>
  state.matches({ flag: 'typing', walkthrough: 'closed' }) && !state.context.fields.guess;
const isSolved = (state) => state.context.fields.guess === flag;
const has = (tag) => (state) => state.hasTag(tag);

const submitting = (what, text, promised) => ({
  says: `Submit ${what}`,
  when: isUntouched,
  event: [{ type: 'guess', text }, { type: 'submit' }],
  play: (challenge) => challenge.submit(text),
  promises: () => ({ guess: text, isRead: false, ...promised }),
});

const moves = [
  submitting('the flag', flag, { isSolved: true }),
  submitting('a wrong flag', 'flag{boo}', { isSolved: false, says: ['wrong'] }),
  submitting('the flag with other punctuation', 'No-vacancy-for-the-living', {
    isSolved: false,
    says: ['near'],
  }),
  submitting('nothing', '', { says: ['empty'] }),
  submitting('a page of text', 'boo '.repeat(300), { says: ['too long'] }),
  {
    says: 'Choose the method Hex',
    when: (state) => state.hasTag('wrong') && state.context.fields.method !== 'hex',
    event: { type: 'work', change: { method: 'hex' } },
    play: ({ page }) => page.getByLabel('Method').selectOption('hex'),
  },
  { says: 'Press Give up', when: isUntouched, event: { type: 'giveUp' }, tap: (challenge) => challenge.ask },
  {
    says: 'Press Keep trying',
    when: has('confirming'),
    event: { type: 'keepTrying' },
    tap: (challenge) => challenge.button('Keep trying'),
    promises: () => ({ isRead: false }),
  },
  {
    says: 'Press Show the walkthrough',
    when: has('confirming'),
    event: { type: 'read' },
    tap: (challenge) => challenge.button('Show the walkthrough'),
  },
  {
    says: 'Ask for the walkthrough',
    when: (state) => state.hasTag('failed') || (isSolved(state) && state.matches({ walkthrough: 'closed' })),
    event: (state) => ({ type: isSolved(state) || state.context.hadWalkthrough ? 'read' : 'giveUp' }),
    tap: (challenge) => challenge.ask,
  },
  {
    says: 'The walkthrough arrives',
    when: has('loading'),
    event: actorAnswers('loadWalkthrough', {}),
    play: async ({ requests }) => (await requests.next()).continue(),
    promises: (before) => ({ isSolved: isSolved(before), isRead: !isSolved(before) }),
  },
  {
    says: 'The connection drops',
    when: has('loading'),
    event: actorFails('loadWalkthrough'),
    play: async ({ requests }) => (await requests.next()).abort(),
    promises: ({ context }) => (context.hadWalkthrough ? {} : { isRead: false }),
  },
  {
    says: 'Reset the progress in another tab',
    when: has('right'),
    event: ({ context }) => ({ type: 'round', round: context.round + 1 }),
    play: (challenge) => challenge.inAnotherTab(range, (other) => other.reset()),
    promises: () => ({ guess: '', isSolved: false }),
  },
];

const saysOf = (state) => Object.keys(messages).filter((tag) => state.hasTag(tag));

const isUnawaited = (state) => state.matches({ walkthrough: { loading: 'unawaited' } });

function situation(state) {
  if (state.hasTag('loading')) return `walkthrough loading${isUnawaited(state) ? ', after a time away' : ''}`;
  if (state.hasTag('failed')) return `walkthrough failed${isSolved(state) ? ', once solved' : ''}`;
  if (!state.matches({ walkthrough: 'closed' })) return `walkthrough ${state.value.walkthrough}`;
  return ['wrong', 'right'].find((tag) => state.hasTag(tag)) ?? 'trying';
}

export default {
  machine: challengeMachine,
  record: challengeRecord,
  input: (saved) => ({ flagHash, nearHash, round: saved?.round ?? 0, saved }),
  address,
  needsShippedContent: true,
  allows: [/ERR_FAILED/],
  Page: ChallengePage,
  moves,
  onLeave: { type: 'leave' },
  situation,
  progress: isSolved,
  screen: (state) => ({
    guess: state.context.fields.guess,
    method: state.context.fields.method,
    says: saysOf(state),
    showsWalkthrough: state.matches({ walkthrough: 'open' }),
  }),
  inView(challenge, state, { move, before }) {
    if (move.isReturn || isUnawaited(before)) return [];
    const isNew = (tag) => state.hasTag(tag) && !before.hasTag(tag);
    return [
      ...saysOf(state)
        .filter(isNew)
        .map((tag) => challenge.text(messages[tag])),
      isNew('right') && challenge.text('Solved'),
      move.says === 'The walkthrough arrives' && challenge.walkthrough,
    ];
  },
};
