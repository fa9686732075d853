import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { checkModel } from './check-model.ts';
import { firstState, follow } from './follow.ts';
import { allMoves } from './moves.ts';
import { planPaths } from './plan.ts';

const machine = createMachine({
  initial: 'shut',
  states: {
    shut: { on: { push: 'open', lock: 'locked' } },
    open: { on: { push: 'shut' } },
    locked: { on: { unlock: 'shut' } },
  },
});
const moves = ['push', 'lock', 'unlock'].map((type) => ({ says: type, event: { type }, tap: () => {} }));
const door = { machine, moves, input: () => undefined, screens: ['phone'], situation: ({ value }) => value };

test('every move, double tap and interruption is made in every situation', () => {
  const possible = allMoves(door, 'phone');
  const made = new Set();
  for (const { steps } of planPaths(door, 'phone')) {
    let state = firstState(door);
    for (const step of steps) {
      made.add(`${state.value}: ${step}`);
      state = follow(door, state, possible.find(({ says }) => says === step).event);
    }
  }
  expect(possible).toHaveLength(9);
  expect(made.size).toBe(3 * 9);
});

test.each([0, 1, 3])('a move added at place %i renames no other path', (place) => {
  const namesFor = (model) => planPaths(model, 'phone').map(({ name }) => name);
  const withKnock = namesFor({ ...door, moves: moves.toSpliced(place, 0, { says: 'knock' }) });
  expect(withKnock).toEqual(expect.arrayContaining(namesFor(door)));
  expect(withKnock.length).toBeGreaterThan(namesFor(door).length);
});

test('paths differ by their words, not only by their codes', () => {
  const words = planPaths(door, 'phone').map(({ name }) => name.replace(/ #\w+$/, ''));
  expect(words).toContainEqual(expect.stringMatching(/^unlock \(shut\) and \d+ more$/));
  expect(new Set(words).size).toBe(words.length);
});

test.each([
  [{ type: 'psuh' }, /In the move "knock": .* knows no event "psuh"\. The nearest is "push"/],
  [[{ type: 'push' }, () => ({ type: 'xstate.done.actor.bell' })], /knows no event "xstate.done.actor.bell"/],
  ['push', /"push" is no event/],
  [{ child: 'bell', event: { type: 'push' } }, /No machine runs as "bell"/],
])('a move that sends %j is an error', (event, message) => {
  expect(() => planPaths({ ...door, moves: [...moves, { says: 'knock', event }] }, 'phone')).toThrow(message);
});

test.each([
  [{ onleave: {} }, 'has a field "onleave". Write "onLeave".'],
  [{ moves: [{ says: 'knock', promise: () => ({}) }] }, 'The move "knock" of door has a field "promise"'],
  [{ moves: [{ says: 'knock', on: ['fone'] }] }, 'The nearest is "phone"'],
  [{ screens: ['dekstop'] }, 'The nearest is "desktop"'],
  [{ address: undefined }, 'lacks address'],
])('a model with %j is refused', (slip, message) => {
  const whole = { ...door, address: '/door', Page: class {}, screen: () => ({}) };
  checkModel(whole, 'door');
  expect(() => checkModel({ ...whole, ...slip }, 'door')).toThrow(message);
});
