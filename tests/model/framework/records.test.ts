import { existsSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf } from './coverage.ts';
import { firstState, follow } from './follow.ts';
import { loadModel, modelNames } from './models.ts';
import { allMoves, isPossible } from './moves.ts';

const models = await Promise.all(modelNames.map(loadModel));
const records = await Promise.all(
  readdirSync('machines/records').map(async (file) => ({
    file,
    exports: Object.values(await import(`../../../machines/records/${file.replace('.ts', '')}.ts`)),
    hasOwnCase: existsSync(`tests/machines/saved/${file}`),
  })),
);
const recordOf = (model) => records.find(({ exports }) => exports.includes(model.record));

test.each(models)('$name: no state or transition can be counted as another', ({ machine }) => {
  const { states, transitions } = partsOf(machine);
  expect([...states, ...transitions].filter((name, place, all) => all.indexOf(name) < place)).toEqual([]);
});

test('every record is played by a model', () => {
  const played = models.map(recordOf);
  expect(records.filter((record) => !played.includes(record)).map(({ file }) => file)).toEqual([]);
});

test.each(models.filter(recordOf))('$name: after any moves, a reload shows the same screen', (model) => {
  const moves = allMoves(model, model.screens[0]);
  const reloaded = (state) => follow(model, state, moves.find(({ says }) => says === 'Reload').event);
  function afterMove(state, pick) {
    const possible = moves.filter((move) => isPossible(move, state));
    return follow(model, state, possible[pick % possible.length].event);
  }
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 30, size: 'max' }), (picks) => {
      const state = picks.reduce(afterMove, firstState(model));
      // Such a flow's own case says what the first reload changes.
      const before = recordOf(model).hasOwnCase ? reloaded(state) : state;
      expect(model.screen(reloaded(before))).toEqual(model.screen(before));
    }),
  );
});
