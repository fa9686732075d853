import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { hashFlag } from '#domain/practice/flag.ts';
import { hashNearFlag } from '#domain/practice/near-flag.ts';
import { challengeMachine } from '#machines/challenge.ts';
import { challengeRecord } from '#machines/records/challenge.ts';

const walkthrough = { flag: 'flag{boo}' };
const blank = { guess: '', filter: '', encoded: '', method: '', key: '' };

function start({ load = async () => walkthrough, round = 0, saved } = {}) {
  const machine = challengeMachine.provide({ actors: { loadWalkthrough: fromPromise(load) } });
  const actor = createActor(machine, {
    input: { flagHash: hashFlag('flag{boo}'), nearHash: hashNearFlag('flag{boo}'), round, saved },
  });
  const outcomes = [];
  actor.on('finished', ({ outcome }) => outcomes.push(outcome));
  const news = [];
  actor.on('*', ({ type }) => type !== 'finished' && news.push(type));
  actor.start();
  return {
    outcomes,
    news,
    state: () => actor.getSnapshot(),
    settled: () => waitFor(actor, (state) => !state.hasTag('loading')),
    /** Gives the tags that follow. */
    send(...events) {
      for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
      return [...actor.getSnapshot().tags];
    },
  };
}

const guess = (text) => ({ type: 'guess', text });

test.each([
  [' Boo ', 'right', ['solved']],
  ['ctf{b-oo}', 'near', []],
  ['moo', 'wrong', []],
  [' ', 'empty', []],
  ['o'.repeat(1001), 'too long', []],
])('guess %# is judged when submitted, until the next edit', (text, verdict, outcomes) => {
  const challenge = start();
  expect(challenge.send(guess(text))).toEqual([]);
  expect(challenge.send('submit')).toEqual([verdict]);
  expect(challenge.outcomes).toEqual(outcomes);
  expect(challenge.send(guess('b'))).toEqual([]);
});

test('a wrong flag loses nothing', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (text, encoded) => {
      const challenge = start();
      challenge.send({ type: 'work', change: { encoded } }, guess(`x${text}`), 'submit');
      expect(challenge.state().context.fields).toEqual({ ...blank, encoded, guess: `x${text}` });
      expect(challenge.send()).toEqual(['wrong']);
    }),
  );
});

test('giving up asks first, and counts only once the walkthrough has arrived', async () => {
  const answers = [() => Promise.reject(new Error('Offline')), async () => walkthrough];
  const challenge = start({ load: () => answers.shift()() });
  expect(challenge.send('giveUp')).toEqual(['confirming']);
  expect(challenge.send('keepTrying')).toEqual([]);
  expect(answers).toHaveLength(2);

  expect(challenge.send('giveUp', 'read')).toEqual(['loading']);
  await challenge.settled();
  expect([challenge.send(), challenge.outcomes]).toEqual([['failed'], []]);

  challenge.send('giveUp');
  expect((await challenge.settled()).context.walkthrough).toBe(walkthrough);
  expect([challenge.send(), challenge.outcomes]).toEqual([[], ['read']]);
  expect(challenge.news).toEqual([
    'confirmation.needed',
    'confirmation.needed',
    'walkthrough.failed',
    'walkthrough.arrived',
  ]);
});

test('a walkthrough that comes after leaving, or after a reload, is not announced', async () => {
  const left = start();
  left.send('read', 'leave');
  const reloaded = start({ saved: challengeRecord.save(await left.settled()) });
  expect((await reloaded.settled()).context.walkthrough).toBe(walkthrough);
  expect([left.outcomes, left.news, reloaded.news]).toEqual([['read'], [], []]);
});

test('a reset clears the work, whether this tab hears of it or finds it after a reload', async () => {
  const challenge = start();
  challenge.send(guess('boo'), 'submit', 'read');
  const saved = challengeRecord.save(await challenge.settled());
  expect(challenge.send({ type: 'round', round: 0 })).toEqual(['right']);
  expect(start({ saved }).send()).toEqual(['loading']);

  expect(challenge.send({ type: 'round', round: 1 })).toEqual([]);
  expect(challenge.state().context).toMatchObject({
    round: 1,
    fields: blank,
    walkthrough: undefined,
    hadWalkthrough: false,
  });

  const reloaded = start({ round: 1, saved });
  expect([reloaded.send(), reloaded.state().context.fields]).toEqual([[], blank]);
});

test('what is pasted into the decoder is never stored', () => {
  const challenge = start();
  challenge.send({ type: 'work', change: { encoded: 'secret token', key: 'secret key', method: 'xor' } });
  expect(challengeRecord.save(challenge.state()).workings).toEqual({ ...blank, method: 'xor' });
});
