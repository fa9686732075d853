import { assign } from 'xstate';
import labels from '#content/search-labels.ts';
import { searchMachine } from '#machines/search.ts';
import { holdRequests } from '../e2e/support/held-requests.ts';
import { TimedPage } from '../e2e/support/timed-page.ts';
import { actorAnswers, actorFails, delayEnds } from './framework/events.ts';

const page = (path, name) => ({
  path,
  name,
  title: name,
  sections: [{ heading: name, text: 'About a quokka.' }],
});
const index = {
  synonyms: [],
  pages: [page('/privacy-policy', 'One'), page('/about', 'Two')],
};
const sayings = { situations: {}, noTrouble: [], calm: [], alike: [], signs: [] };
const find = assign(({ context: { query } }) => {
  const results = query === 'quokka' ? index.pages.map(({ path }) => ({ href: path })) : [];
  return { results, total: results.length };
});

class SearchPage extends TimedPage {
  async prepare() {
    this.rest = await holdRequests(this.page, '**/rest.json');
    await this.page.route('**/sayings.json', (route) => route.fulfill({ json: sayings }));
    this.requests = await holdRequests(this.page, '**/search-index.json');
  }

  get dialog() {
    return this.page.getByRole('dialog', { name: 'Search' });
  }

  get field() {
    return this.dialog.getByRole('combobox');
  }

  /** The dialog covers the logo. */
  async leaveAndComeBack(...how) {
    await this.page.keyboard.press('Escape');
    return super.leaveAndComeBack(...how);
  }

  async read() {
    const path = new URL(this.page.url()).pathname;
    if (!(await this.field.isVisible())) return { path, isOpen: false };
    const options = this.dialog.getByRole('option');
    return {
      path,
      isOpen: true,
      query: await this.field.inputValue(),
      status: await this.dialog.getByRole('status').textContent(),
      selected: await options.evaluateAll((all) => all.map((option) => option.ariaSelected === 'true')),
    };
  }
}

const isOpen = (state) => state.hasTag('open');

const type = (says, query, when) => ({
  says,
  when: (state) => isOpen(state) && state.context.query !== query && when(state),
  event: { type: 'type', query },
  play: (search) => search.field.fill(query),
  promises: () => ({ query }),
});

const moves = [
  {
    says: 'Press Search',
    when: (state) => !isOpen(state),
    event: { type: 'open' },
    tap: (search) => search.page.getByRole('banner').getByRole('link', { name: 'Search', exact: true }),
    promises: () => ({ isOpen: true }),
  },
  {
    says: 'Press Escape',
    when: isOpen,
    event: { type: 'close' },
    play: (search) => search.page.keyboard.press('Escape'),
  },
  type('Type a word of two pages', 'quokka', () => true),
  type('Type a word of no page', 'zqzq', (state) => state.hasTag('results')),
  type('Type one letter', 'z', (state) => state.hasTag('results')),
  type('Paste a long text', 'word '.repeat(50), (state) => state.hasTag('results')),
  {
    says: 'The index arrives',
    when: (state) => isOpen(state) && state.hasTag('loading'),
    event: actorAnswers('load-index', { hasRest: false }),
    play: async (search) => (await search.requests.next()).fulfill({ json: index }),
  },
  {
    says: 'The first part of the index arrives',
    when: (state) => isOpen(state) && state.hasTag('loading'),
    event: actorAnswers('load-index', { hasRest: true }),
    play: async (search) => (await search.requests.next()).fulfill({ json: { ...index, hasRest: true } }),
  },
  {
    says: 'The rest arrives',
    when: (state) => isOpen(state) && state.hasTag('loading the rest'),
    event: actorAnswers('load-rest'),
    play: async (search) => (await search.rest.next()).fulfill({ json: [] }),
  },
  {
    says: 'The rest is cut off',
    when: (state) => isOpen(state) && state.hasTag('loading the rest'),
    event: actorFails('load-rest'),
    play: async (search) => (await search.rest.next()).abort(),
  },
  {
    says: 'Wait two minutes for the rest',
    when: (state) => isOpen(state) && state.hasTag('loading the rest'),
    event: delayEnds('restTimeout'),
    play: (search) => search.wait(120_000),
  },
  {
    says: 'Press Back',
    when: isOpen,
    event: { type: 'leaveDialog' },
    play: (search) => search.page.goBack(),
    promises: () => ({ path: '/terms', isOpen: false }),
  },
  {
    says: 'Follow a result and come Back',
    when: (state) => isOpen(state) && phaseOf(state) === 'results',
    event: [{ type: 'leaveDialog' }, { type: 'returnToDialog', query: 'quokka' }],
    async play({ page, dialog }) {
      await dialog.getByRole('option').first().click();
      await page.waitForURL('**/privacy-policy');
      await page.goBack();
    },
  },
  {
    says: 'The connection drops',
    when: (state) => isOpen(state) && state.hasTag('loading'),
    event: actorFails('load-index'),
    play: async (search) => (await search.requests.next()).abort(),
    promises: (before) => ({ query: before.context.query }),
  },
  {
    says: 'Wait half a minute for the index',
    when: (state) => isOpen(state) && state.hasTag('loading'),
    event: delayEnds('loadTimeout'),
    play: (search) => search.wait(30_000),
  },
  {
    says: 'Press Try again',
    when: (state) => isOpen(state) && (state.hasTag('failed') || state.hasTag('rest failed')),
    event: { type: 'retry' },
    tap: (search) => search.button('Try again'),
  },
  {
    says: 'Press the up arrow',
    when: (state) => isOpen(state) && state.hasTag('results') && state.context.active === undefined,
    event: { type: 'move', by: -1 },
    play: (search) => search.field.press('ArrowUp'),
    promises: () => ({ selected: [false, true] }),
  },
];

const statuses = {
  loading: labels.loading,
  failed: `${labels.failed.title} ${labels.failed.text}`,
  'too short': labels.tooShort,
  'too long': `${labels.tooLong.title} ${labels.tooLong.text}`,
  'rest failed': `Some pages could not be searched. ${labels.failed.text}`,
  'loading the rest': 'Searching more pages…',
  'nothing found': `${labels.nothingFound.title} ${labels.nothingFound.text}`,
  results: '2 results',
};
const phaseOf = (state) => Object.keys(statuses).find((tag) => state.hasTag(tag));

function statusOf(state) {
  const isIdle = phaseOf(state) === 'loading the rest' && !state.context.query;
  return (!isIdle && statuses[phaseOf(state)]) || labels.privacy;
}

export default {
  machine: searchMachine.provide({ actions: { find } }),
  address: '/terms',
  Page: SearchPage,
  moves,
  allows: [/ERR_FAILED/],
  notPlayed: {
    'transition dialog.open: submit': 'It leaves the page: e2e/search follows it.',
    'transition dialog.open: showAll': 'It leaves the page: e2e/search follows it.',
    'transition index: showAll': 'It needs the search page: see e2e/search.',
    'transition index.ready: showAll': 'It needs the search page: see e2e/search.',
    'transition index.unused: focus': 'Only the search page sends it: see e2e/search.',
    'transition index.unused: type': 'Only the search page sends it: see e2e/search.',
    'transition address': 'It needs the search page: see e2e/search.',
    'state address': 'It needs the search page: see e2e/search.',
  },
  onLeave: { type: 'close' },
  situation: (state) => (isOpen(state) ? (phaseOf(state) ?? 'nothing typed') : 'closed'),
  screen: (state) =>
    isOpen(state)
      ? {
          isOpen: true,
          query: state.context.query,
          status: statusOf(state),
          selected: state.context.results.map((_, place) => place === state.context.active),
        }
      : { isOpen: false },
  inView: (search, state) =>
    isOpen(state)
      ? [
          search.field,
          search.dialog.getByRole('status'),
          state.hasTag('results') && search.dialog.getByRole('option').first(),
        ]
      : [],
};
