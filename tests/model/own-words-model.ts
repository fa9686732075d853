import { assign } from 'xstate';
import labels from '#content/search-own-words.ts';
import { ownWordsMachine } from '#machines/own-words.ts';
import { holdRequests } from '../e2e/support/held-requests.ts';
import { TimedPage } from '../e2e/support/timed-page.ts';
import { actorAnswers, actorFails, delayEnds } from './framework/events.ts';

const sayings = {
  situations: { 'lost-phone': ['quokka'] },
  noTrouble: ['price'],
  calm: [],
  alike: [],
  signs: [],
};
const match = assign(({ context }) => ({ situations: context.story === 'quokka' ? ['lost-phone'] : [] }));

class GuidePage extends TimedPage {
  field = this.page.getByLabel(labels.label.en);

  async prepare() {
    this.requests = await holdRequests(this.page, '**/sayings.json');
  }

  async read() {
    const links = this.page.getByRole('list', { name: labels.matched.en }).getByRole('link');
    return {
      story: await this.field.inputValue(),
      status: await this.page.getByRole('main').getByRole('status').textContent(),
      links: await links.evaluateAll((all) => all.map(({ pathname }) => pathname)),
    };
  }
}

const type = (says, story, when) => ({
  says,
  when: (state) => state.context.story !== story && when(state),
  event: { type: 'type', story },
  play: (guide) => guide.field.fill(story),
  promises: () => ({ story }),
});
const isLoading = (state) => state.hasTag('loading');
const hasMatched = (state) => state.hasTag('matched');

const moves = [
  {
    says: 'Go to the field',
    when: (state) => state.matches('unused'),
    event: { type: 'type', story: '' },
    play: (guide) => guide.field.focus(),
  },
  type('Say what happened', 'quokka', () => true),
  type('Say something else', 'zqzq', hasMatched),
  type('Paste a long text', 'word '.repeat(401), hasMatched),
  {
    says: 'The sayings arrive',
    when: isLoading,
    event: actorAnswers('load-matcher'),
    play: async (guide) => (await guide.requests.next()).fulfill({ json: sayings }),
  },
  {
    says: 'The connection drops',
    when: isLoading,
    event: actorFails('load-matcher'),
    play: async (guide) => (await guide.requests.next()).abort(),
  },
  {
    says: 'Wait half a minute',
    when: isLoading,
    event: delayEnds('loadTimeout'),
    play: (guide) => guide.wait(30_000),
  },
  {
    says: 'Press Try again',
    when: (state) => state.hasTag('failed'),
    event: { type: 'retry' },
    tap: (guide) => guide.button(labels.retry.en),
  },
];

const statuses = {
  loading: labels.loading,
  failed: labels.failed,
  matched: labels.matched,
  'no match': labels.noMatch,
  'too long': labels.tooLong,
};
const phaseOf = (state) => Object.keys(statuses).find((tag) => state.hasTag(tag));

export default {
  machine: ownWordsMachine.provide({ actions: { match } }),
  address: '/emergency',
  Page: GuidePage,
  moves,
  screens: ['phone'],
  needsShippedContent: true,
  allows: [/ERR_FAILED/],
  situation: (state) => phaseOf(state) ?? (state.matches('unused') ? 'unused' : 'nothing typed'),
  screen: (state) => ({
    story: state.context.story,
    status: (
      (isLoading(state) && !state.context.story ? undefined : statuses[phaseOf(state)]) ?? labels.privacy
    ).en,
    links: state.context.situations.map((name) => `/emergency/${name}`),
  }),
};
