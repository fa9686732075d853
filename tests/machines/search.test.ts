import { fc, test as propertyTest } from '@fast-check/vitest';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assign, createActor, fromPromise } from 'xstate';
import { searchMachine } from '#machines/search.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

// One result for each "a" of the query.
const find = (query) => [...query.matchAll(/a/g)].map(({ index }) => ({ href: `/${query}/${index}` }));
const type = (query) => ({ type: 'type', query });
const [open, close, submit, retry, focus, showAll] = [
  'open',
  'close',
  'submit',
  'retry',
  'focus',
  'showAll',
].map((type) => ({
  type,
}));
const [down, up] = [1, -1].map((by) => ({ type: 'move', by }));

/** A step is an event, a wait in milliseconds, or the end of the load under way. */
async function after(steps, { hasRest = false, inRest = [] } = {}) {
  const loads = [];
  const emitted = [];
  const searches = [];
  const load = (output) =>
    fromPromise(() => new Promise((done, failed) => loads.push({ loaded: () => done(output), failed })));
  const steppedTo = [];
  const actors = {
    loadIndex: load({ hasRest }),
    loadRest: load(),
  };
  const actions = {
    find: assign(({ context: { query, limit } }) => {
      searches.push(query);
      const all = [...(searches.length > 1 ? inRest : []), ...find(query)];
      return { results: all.slice(0, limit), total: all.length };
    }),
  };
  const actor = createActor(searchMachine.provide({ actors, actions }));
  actor.on('*', (event) =>
    ['opened', 'dismissed'].includes(event.type) ? steppedTo.push(event.type) : emitted.push(event),
  );
  actor.start();
  for (const step of steps) {
    if (typeof step === 'string') loads.at(-1)?.[step]();
    else if (typeof step === 'object') actor.send(step);
    await vi.advanceTimersByTimeAsync(typeof step === 'number' ? step : 0);
  }
  const state = actor.getSnapshot();
  actor.stop();
  return {
    ...state.context,
    tags: [...state.tags].sort(),
    loads: loads.length,
    emitted,
    searches,
    steppedTo,
  };
}

const anyStep = fc.oneof(
  fc.constantFrom(open, close, submit, retry, focus, showAll, down, up, 'loaded', 'loaded', 'failed', 30_000),
  fc.constantFrom('', ' ', 'a', 'aaa', 'aaaaaaa', 'b', 'bb', 'a'.repeat(201)).map(type),
);

propertyTest.prop([fc.array(anyStep, { maxLength: 20 }), fc.boolean()])(
  'what is typed is kept, and the results are always its own',
  async (steps, hasRest) => {
    const { query, results, total, limit, active, tags } = await after(steps, { hasRest });
    expect(query).toBe(steps.findLast((step) => step.type === 'type')?.query ?? '');
    const all = tags.includes('results') ? find(query) : [];
    expect({ results, total }).toEqual({ results: all.slice(0, limit), total: all.length });
    if (active !== undefined) expect(results[active]).toBeDefined();
  },
);

test('the index loads on first use, once', async () => {
  expect((await after([close, submit, down])).loads).toBe(0);
  for (const use of [open, focus, type('a')]) expect((await after([use])).tags).toContain('loading');
  expect(await after([focus, type('a'), 'loaded', open, close, focus])).toMatchObject({
    loads: 1,
    tags: ['results'],
  });
});

test('a load that fails or hangs can be tried again', async () => {
  expect((await after([focus, 29_999])).tags).toEqual(['loading']);
  expect((await after([focus, 30_000])).tags).toEqual(['failed']);
  expect(await after([focus, 'failed', type('aa'), retry, 'loaded'])).toMatchObject({
    loads: 2,
    results: find('aa'),
  });
  expect((await after([focus, 'failed', open])).tags).toEqual(['loading', 'open']);
});

test('the rest of the index follows the first results, and is searched when it has come', async () => {
  const withRest = (...steps) => after([type('a'), 'loaded', ...steps], { hasRest: true });
  expect(await withRest()).toMatchObject({ tags: ['loading the rest', 'results'], searches: ['a'] });
  expect(await withRest('loaded')).toMatchObject({ tags: ['results'], searches: ['a', 'a'] });
  for (const end of ['failed', 120_000])
    expect((await withRest(end)).tags).toEqual(['rest failed', 'results']);
  expect(await withRest('failed', retry, 'loaded')).toMatchObject({ tags: ['results'], loads: 3 });
});

test('results that the visitor has reached keep their places when the rest comes, until the next key', async () => {
  const better = { href: '/better' };
  const withRest = (...steps) => after([type('aa'), 'loaded', ...steps], { hasRest: true, inRest: [better] });
  expect((await withRest('loaded')).results).toEqual([better, ...find('aa')]);
  expect(await withRest({ type: 'reachResults' }, 'loaded')).toMatchObject({
    results: [...find('aa'), better],
    total: 3,
  });
  expect(await withRest(down, 'loaded')).toMatchObject({ results: [...find('aa'), better], active: 0 });
  expect((await withRest(down, 'loaded', type('a'))).results).toEqual([better, ...find('a')]);
});

test('only the visitor’s own opening and closing change the history, and Back brings its query', async () => {
  expect((await after([open, open, close, close])).steppedTo).toEqual(['opened', 'dismissed']);
  const back = [open, 'loaded', type('a'), { type: 'leaveDialog' }, { type: 'returnToDialog', query: 'aa' }];
  expect(await after(back)).toMatchObject({
    steppedTo: ['opened'],
    tags: ['open', 'results'],
    results: find('aa'),
  });
});

test.each([
  [' ', []],
  ['b ', ['too short']],
  ['bb', ['nothing found']],
  [` ${'a'.repeat(200)} `, ['results']],
  ['a'.repeat(201), ['too long']],
])('the query "%s" ends as %j', async (query, tags) => {
  expect((await after([focus, 'loaded', type(query)])).tags).toEqual(tags);
});

test('the arrows go round the results, and Enter follows the active one or lists all', async () => {
  const found = [open, 'loaded', type('aaa')];
  const activeAfter = async (...moves) => (await after([...found, ...moves])).active;
  expect([
    await activeAfter(down),
    await activeAfter(up),
    await activeAfter(up, down),
    await activeAfter(down, down),
  ]).toEqual([0, 2, 0, 1]);
  expect([await activeAfter(down, type('aa')), await activeAfter(down, close, open)]).toEqual([
    undefined,
    undefined,
  ]);

  expect(await after([...found, up, submit])).toMatchObject({
    tags: ['results'],
    emitted: [{ type: 'go', href: '/aaa/2' }],
  });
  expect(await after([...found, submit])).toMatchObject({
    tags: ['results'],
    emitted: [{ type: 'listAll', query: 'aaa' }],
  });
  expect(await after([open, 'loaded', type(' '), submit])).toMatchObject({ tags: ['open'], emitted: [] });
});

test('typing shows the five best results, and asking for all shows the rest until the next key', async () => {
  const seven = type('aaaaaaa');
  const countAfter = async (...steps) => (await after(steps)).results.length;
  expect(await countAfter(seven, 'loaded')).toBe(5);
  expect(await countAfter(seven, 'loaded', showAll)).toBe(7);
  expect(await countAfter(seven, showAll, 'loaded')).toBe(7);
  expect(await countAfter(open, 'loaded', seven, submit)).toBe(7);
  expect(await countAfter(seven, 'loaded', showAll, type('aaaaaa'))).toBe(5);
  expect((await after([seven, 'loaded', showAll])).emitted).toEqual([]);
  expect(await after([open, 'loaded', seven, down, showAll])).toMatchObject({
    tags: ['results'],
    emitted: [{ type: 'listAll', query: 'aaaaaaa' }],
  });
});

const address = (query) => ({ type: 'readAddress', query });
const written = (...queries) => queries.map((query) => ({ type: 'writeAddress', query }));
const [reachResults, leavePage] = [{ type: 'reachResults' }, { type: 'leavePage' }];

test.each([
  ['before', [address('aaaaaaa'), 'loaded']],
  ['after', [focus, 'loaded', address('aaaaaaa')]],
])('an address read %s the index has come is searched for once, in full', async (_, steps) => {
  const arrived = await after([...steps, 1000]);
  expect(arrived).toMatchObject({ results: find('aaaaaaa'), searches: ['aaaaaaa'], emitted: [] });
});

test.each([
  ['not while typing goes on', [type('a'), 299, type('aa'), 299], []],
  ['after a pause', [type('a'), 299, type('aa'), 300], ['aa']],
  ['at once on Enter', [type('a'), showAll], ['a']],
  ['at once, and once, when a result is reached', [type('a'), reachResults, reachResults, 300], ['a']],
  ['not when it is back to what the address has', [type('a'), type(''), 300], []],
  ['not after the page is left', [type('a'), leavePage, 300, type('aa'), 300], []],
])('the query is written to the address %s', async (_, steps, queries) => {
  expect((await after([address(''), ...steps])).emitted).toEqual(written(...queries));
});

test.each([
  ['its own write, a key late', [address(''), type('a'), 300, type('aa'), address('a')], 'aa'],
  ['a bare address on arrival', [open, type('aa'), close, address('')], 'aa'],
  ['Back to an earlier query', [address('a'), address('aa'), address('a')], 'a'],
  ['Back to a bare address', [address(''), address('a'), address('')], ''],
  ['Back after the dialog was used elsewhere', [address('a'), leavePage, type('b'), address('a')], 'a'],
])('after %s, field and address agree', async (_, steps, query) => {
  expect(await after([...steps, 300])).toMatchObject({ query, inAddress: query });
});

test('Back finds the list as long as it was left', async () => {
  const left = [address(''), type('aaaaaaa'), 'loaded', reachResults, leavePage];
  expect((await after([...left, address('aaaaaaa')])).results).toHaveLength(5);
});
