import { fc, test as propertyTest } from '@fast-check/vitest';
import { expect, test } from 'vitest';
import { createMatcher } from '#domain/search/matcher.ts';
import { soundOf } from '#domain/search/sounds.ts';

const match = await createMatcher({
  situations: {
    money: ['money was stolen', 'I lost money', 'paise kat gaye'],
    phone: ['phone was stolen', 'I lost my phone'],
    threat: ['dhamki de raha hai', 'someone is blackmailing me'],
  },
  noTrouble: ['price of a test', 'phone testing course'],
  calm: ['audit'],
  alike: ['money rupees cash paise', 'phone mobile', 'stolen chori'],
  signs: [],
});

test.each([
  ['dhamki', 'dhamkee', 'damki', 'धमकी'],
  ['paise', 'pese', 'paisa', 'पैसे'],
  ['wapas', 'vaapas', 'वापस'],
  ['farzi', 'pharji', 'फर्जी'],
])('%s sounds the same however it is spelt', (...spellings) => {
  expect(new Set(spellings.map(soundOf)).size).toBe(1);
});

test.each([
  ['words that are alike', 'mobile chori', 'phone'],
  ['a sum for money', '45,000 stolen', 'money'],
  ['another script', 'धमकी', 'threat'],
  ['a slip', 'blakmeiling', 'threat'],
  ['many unknown words', `${'yesterday near our village '.repeat(9)}mobile stolen`, 'phone'],
])('it reads %s', (_, text, situation) => {
  expect(match(text).situations[0]).toBe(situation);
  expect(match(text).trouble).toBeGreaterThan(0.5);
});

test('a buyer is in no trouble, and unknown words match nothing', () => {
  expect(match('price of a phone audit').trouble).toBeLessThan(0.5);
  for (const text of ['', 'my pizza', '__proto__ constructor'])
    expect(match(text)).toEqual({ trouble: 0, situations: [] });
});

const anyWord = fc.oneof(
  fc.constantFrom('lost', 'my', 'cash', 'mobile', 'audit'),
  fc.string({ unit: 'binary' }),
);

propertyTest.prop([fc.array(anyWord)])('the order of the words plays no part', (words) => {
  const { trouble } = match(words.join(' '));
  expect(trouble).toBeGreaterThanOrEqual(0);
  expect(match(words.toReversed().join(' ')).trouble).toBeCloseTo(trouble);
});
