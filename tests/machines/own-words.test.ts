import { fc, test as propertyTest } from '@fast-check/vitest';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assign, createActor, fromPromise } from 'xstate';
import { ownWordsMachine } from '#machines/own-words.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const situationsFor = (story) => story.match(/money|phone/g) ?? [];
const type = (story) => ({ type: 'type', story });
const [focus, retry] = [type(''), { type: 'retry' }];

/** A step is an event, a wait in milliseconds, or the end of the load under way. */
async function after(steps) {
  const loads = [];
  const actor = createActor(
    ownWordsMachine.provide({
      actors: {
        loadMatcher: fromPromise(() => new Promise((loaded, failed) => loads.push({ loaded, failed }))),
      },
      actions: { match: assign(({ context }) => ({ situations: situationsFor(context.story) })) },
    }),
  ).start();
  for (const step of steps) {
    if (typeof step === 'string') loads.at(-1)?.[step]();
    else if (typeof step === 'object') actor.send(step);
    await vi.advanceTimersByTimeAsync(typeof step === 'number' ? step : 0);
  }
  const { context, tags } = actor.getSnapshot();
  actor.stop();
  return { ...context, tags: [...tags], loads: loads.length };
}

const anyStep = fc.oneof(
  fc.constantFrom(focus, retry, 'loaded', 'failed', 30_000),
  fc.constantFrom('', 'money', 'phone money', 'pizza', 'money'.repeat(401)).map(type),
);

propertyTest.prop([fc.array(anyStep, { maxLength: 15 })])(
  'what is typed is kept, and the situations are always its own',
  async (steps) => {
    const { story, situations, tags } = await after(steps);
    expect(story).toBe(steps.findLast((step) => step.type === 'type')?.story ?? '');
    expect(situations).toEqual(tags.includes('matched') ? situationsFor(story) : []);
  },
);

test('the matcher loads on first use, and again only after a failure', async () => {
  expect((await after([retry])).loads).toBe(0);
  expect(await after([focus, 'loaded', type('money'), retry])).toMatchObject({
    loads: 1,
    tags: ['matched'],
  });
  expect((await after([focus, 30_000])).tags).toEqual(['failed']);
  expect(await after([type('phone'), 'failed', retry, 'loaded'])).toMatchObject({
    loads: 2,
    situations: ['phone'],
  });
});

test.each([
  ['blank', ' ', []],
  ['unknown', 'pizza', ['no match']],
  ['longest', 'money'.repeat(400), ['matched']],
  ['longer', `${'money'.repeat(400)}!`, ['too long']],
])('a %s story', async (_, story, tags) => expect((await after([type(story), 'loaded'])).tags).toEqual(tags));
