import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { openRecord } from '#domain/record-format.ts';
import { gameMachine } from '#machines/game.ts';
import { quizMachine } from '#machines/quiz.ts';
import { gameRecord } from '#machines/records/game.ts';
import { quizRecord } from '#machines/records/quiz.ts';
import { scenarios } from './support/game-rules.ts';
import { bankOf } from './support/quiz-bank.ts';

/** Gives the record after some events, from a page that is loaded with the record `stored`. */
const recorder = (machine, record, input) => (events, stored) => {
  const saved = stored && openRecord(record.schema, JSON.parse(JSON.stringify(stored)));
  const actor = createActor(machine, { input: { ...input, seed: 'fresh', saved } }).start();
  for (const event of events)
    actor.send({ now: 0, ...(typeof event === 'string' ? { type: event } : event) });
  return record.save(actor.getSnapshot());
};

const link = { type: 'open', seed: 'class' };
const otherLink = { type: 'open', seed: 'other' };

describe('a mission', () => {
  const after = recorder(gameMachine, gameRecord, { scenarios });
  const scored = [{ type: 'start' }, { type: 'tick', now: 5000 }, { type: 'neutralize', id: 1, now: 5000 }];
  const ended = [...scored, { type: 'tick', now: 1e6 }];
  const pick = (index) => ({ type: 'pick', scenarioId: scenarios[index].id });
  const card = (index) => ({ ...pick(index), type: 'start' });
  const named = { ...link, scenarioId: scenarios[0].id };

  test.each([
    ['Start afresh', [link, ...scored], ['startAfresh']],
    ['two restarts on a link', [link, ...scored], ['restart', { type: 'pause', now: 200 }, 'restart']],
    ['a restart', scored, ['restart']],
    ['another link', scored, [otherLink]],
    ['two picks', [link, ...ended], [pick(1), pick(2)]],
    ['playing its link again', [link, ...ended], ['start']],
    ['another card', ended, [card(1)]],
    ['two picks on a link not yet played', [named], [pick(1), pick(2)]],
    ['a card on a link not yet played', [named], [card(1)]],
  ])('comes back whole after %s', (_, play, discard) => {
    const { discarded: __, ...before } = after(play);
    expect(after([...play, ...discard])).not.toMatchObject(before);
    expect(after(['undo'], after([...play, ...discard]))).toMatchObject(before);
  });

  test('that is brought back sets aside the one in play', () => {
    const second = after([link, ...scored, 'startAfresh', ...ended]);
    expect(after(['undo', 'undo'], second)).toEqual(second);
  });

  test('is not offered if nothing would be missed, or if its scenario has been edited', () => {
    expect(after([link]).discarded).toBeUndefined();
    const stored = after([...scored, 'startAfresh']);
    expect(
      after([], { ...stored, discarded: { ...stored.discarded, fingerprint: 1 } }).discarded,
    ).toBeUndefined();
  });
});

describe('a run of the quiz', () => {
  const after = recorder(quizMachine, quizRecord, { bank: bankOf(2) });
  const choose = { type: 'select', option: 1 };
  const answer = [choose, 'submit', 'next'];

  test.each([
    ['Start afresh, twice', [link, ...answer, choose], ['startAfresh', 'startAfresh']],
    ['Start afresh on a shown answer', [choose, 'submit'], ['startAfresh']],
    ['Start afresh on a link not yet answered', [link], ['startAfresh']],
    ['Try Again', [...answer, ...answer], ['retry']],
    ['two replays of a challenge', [link, ...answer, ...answer], ['replay', 'replay']],
    ['two other links', answer, [link, otherLink]],
  ])('comes back whole after %s', (_, play, discard) => {
    const { discarded: __, ...before } = after(play);
    expect(after([...play, ...discard])).not.toMatchObject(before);
    expect(after(['undo'], after([...play, ...discard]))).toMatchObject(before);
  });

  test('that is brought back sets aside the one in play', () => {
    const second = after([...answer, 'startAfresh', ...answer]);
    expect(after(['undo', 'undo'], second)).toEqual(second);
  });

  test('is not offered if nothing would be missed, or if its questions have been edited', () => {
    expect(after([link]).discarded).toBeUndefined();
    const stored = after([...answer, 'startAfresh']);
    expect(
      after([], { ...stored, discarded: { ...stored.discarded, fingerprint: 1 } }).discarded,
    ).toBeUndefined();
  });

  test('opens from a record that has neither `isChallenge` nor `discarded`', () => {
    const { isChallenge: _, discarded: __, ...released } = after([link, ...answer, choose]);
    expect(after([], released)).toMatchObject({ ...released, seed: 'class', answers: [1] });
  });
});
