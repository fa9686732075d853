import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode, methods, takesKey } from '#domain/practice/decoder.ts';
import { fitting } from '#domain/practice/fitting.ts';
import { hashFlag, judgeFlag } from '#domain/practice/flag.ts';
import { filterLines } from '#domain/practice/log-filter.ts';
import { hashNearFlag, isNearFlag } from '#domain/practice/near-flag.ts';
import { levelOf, mergeProgress, noProgress, suggestNext, tally } from '#domain/practice/progress.ts';
import { anyProgress } from '../machines/support/practice-events.ts';

describe('a flag', () => {
  const hash = hashFlag('flag{cold-spot_1.2}');

  test('is hashed with SHA-256, without its wrapper: saved progress depends on it', () => {
    expect(hash).toBe(createHash('sha256').update('cold-spot_1.2').digest('hex'));
  });

  test.each([
    'flag{cold-spot_1.2}',
    ' \u00a0flag{cold-spot_1.2}\r\n',
    'FLAG{cold-spot_1.2}',
    'Flag { Cold-Spot_1.2 }',
    '“flag{cold-spot_1.2}”',
    '‘cold-spot_1.2’',
    'flag{“cold-spot_1.2”}',
    '``cold-spot_1.2``',
    'Cold-spot_1.2.',
    '{cold-spot_1.2}',
    'flag(cold-spot_1.2)',
    'flag{cold-spot_1.2',
    'flag{cold–spot _ 1.2}',
    'flag{cold-\u200bspot_1.2}\ufe0f',
    'ｆｌａｇ｛cold-spot_1.2｝',
    'The door says: flag{cold-spot_1.2} and\nnothing more',
    'flag{cold-spot_1.2}'.padEnd(1000),
  ])('is taken as %j', (typed) => expect(judgeFlag(typed, hash)).toBe('right'));

  test.each([
    ['flag{cold-spot_1.3}', 'wrong'],
    ['flag{cold-spot_12}', 'wrong'],
    ['flag{cold-spot1.2}', 'wrong'],
    ['xcold-spot_1.2', 'wrong'],
    ['flag{cold-spot_1.2} flag{other}', 'wrong'],
    ['flag{}', 'wrong'],
    ['', 'empty'],
    [' \n', 'empty'],
    ['flag{cold-spot_1.2}'.padEnd(1001), 'too long'],
  ])('%j is %s', (typed, verdict) => expect(judgeFlag(typed, hash)).toBe(verdict));
});

test.each([
  [
    'flag{dorian_9}',
    ['Dorian, 9 minutes fast', '9_dorian', 'dorian_09', 'dorian9', 'dorian +9min'],
    ['dorian', 'dorian_19', 'meera_9'],
  ],
  ['flag{19_wing}', ['line 19, args["wing"]'], ['18_wing', '91_wing', '19_place']],
  ['flag{stay_httponly}', ['stay; Http-Only'], ['sid_httponly']],
  [
    'flag{192.0.2.14_a-1926.csv}',
    ['GET /office/a-1926.csv from 192[.]0[.]2[.]14'],
    ['192.0.2.41_a-1926.csv'],
  ],
  ['flag{192.0.2.9_bank-desk.example}', ['192.0.2.9 graves@bank-desk.example'], ['192.0.2.9_bank.example']],
  ['flag{cold_spot}', ['caretaker:cold_spot', 'flag{flag{cold_spot}}'], ['cold_spots', '', '{}']],
  [
    'flag{walls_have_comments}',
    ['have_comments}flag{walls_', 'comments have walls', 'walls comments have'],
    ['walls_have'],
  ],
])('%s is told from what is near it and what is not', (flag, near, far) => {
  expect([...near, ...far].filter((typed) => isNearFlag(typed, hashNearFlag(flag)))).toEqual(near);
});

describe('the decoder', () => {
  test.each([
    ['base64', ' Qm9v\n', '', 'Boo'],
    ['hex', '42 6F\n6f', '', 'Boo'],
    ['hex', '0x42, 0X6f:\\x6f', 'ignored', 'Boo'],
    ['hex', 'e282b9000a7f', '', '₹·\n·'],
    ['percent', ' a%20%E2%82%B9 ', '', 'a ₹'],
    ['shift', 'Abc, xyZ{1}', ' 1 ', 'Zab, wxY{1}'],
    ['shift', 'az', '-1', 'ba'],
    ['shift', 'b', '105', 'a'],
    ['xor', '030d0e', 'Ab', 'BoO'],
    ['hex', '41'.repeat(2500), '', 'A'.repeat(2500)],
  ])('%s undoes case %#', (method, text, key, output) => {
    expect(decode(method, text, key)).toMatchObject({ ok: true, output });
  });

  test.each([
    ['base64', 'Qm€', '', 'Invalid Base64'],
    ['hex', '4🔒', '', '“🔒” is not a hex digit'],
    ['base64', '49 20 61 6d', '', 'does not give text'],
    ['base64', 'e30.e30.AA', '', 'one part at a time'],
    ['base64', 'Qm8%3D', '', 'Another layer'],
    ['hex', '426', '', 'one is left over'],
    ['percent', '100%', '', 'two hex digits'],
    ...['', 'x1', '1x', '1.5', '1000'].map((key) => ['shift', 'abc', key, 'how many places']),
    ['xor', '42', ' ', 'Type a key'],
    ['hex', '4'.repeat(5001), '', 'more than 5,000'],
  ])('%s names the fault of case %#', (method, text, key, problem) => {
    expect(decode(method, text, key)).toEqual({ ok: false, problem: expect.stringContaining(problem) });
  });

  test('only the ciphers take a key', () => expect(methods.filter(takesKey)).toEqual(['shift', 'xor']));
});

test.each([
  ['', [1, 2, 3]],
  ['get', [1, 2]],
  [' 200  GET ', [1]],
  ['-404', [1, 3]],
  ['-', [2]],
  ['b-c', [2]],
  ['“x”', [3]],
  ['.*', []],
])('the filter %j keeps lines %j', (filter, numbers) => {
  const lines = ['GET /a 200', 'GET /b-c 404', 'POST "x" 200'];
  expect(filterLines(lines.join('\n'), filter)).toEqual(
    numbers.map((number) => ({ number, line: lines[number - 1] })),
  );
});

describe('progress', () => {
  const stored = (progress) => JSON.stringify(mergeProgress(noProgress, progress));

  test('merges to the same record in any order, any number of times', () => {
    fc.assert(
      fc.property(anyProgress, anyProgress, anyProgress, (a, b, c) => {
        expect(stored(mergeProgress(a, b))).toBe(stored(mergeProgress(b, a)));
        expect(stored(mergeProgress(mergeProgress(a, b), c))).toBe(
          stored(mergeProgress(a, mergeProgress(b, c))),
        );
        expect(stored(mergeProgress(a, a))).toBe(stored(a));
      }),
    );
  });

  test('keeps the most hints and the better outcome, unless one side has been reset', () => {
    const ours = { round: 1, marks: { a: { hints: 2, outcome: 'read' }, b: { hints: 1 } } };
    const theirs = { round: 1, marks: { a: { hints: 1, outcome: 'solved' } } };
    expect(mergeProgress(ours, theirs).marks).toEqual({
      a: { hints: 2, outcome: 'solved' },
      b: { hints: 1 },
    });
    expect(mergeProgress(ours, { ...theirs, round: 0 })).toEqual(ours);
    expect(mergeProgress(ours, { ...theirs, round: 2 })).toEqual({ ...theirs, round: 2 });
  });

  const [a, b, c, d] = ['web', 'logs', 'web', 'logs'].map((track, index) => ({ id: 'abcd'[index], track }));
  const having = (marks) => ({ round: 0, marks });
  const [solved, read] = ['solved', 'read'].map((outcome) => ({ hints: 0, outcome }));

  test('counts only the challenges that there are now', () => {
    expect(tally([a, b, c], having({ a: solved, b: read, gone: solved }))).toEqual({
      solved: [a],
      read: [b],
      open: [c],
    });
  });

  test.each([
    ['the easiest', {}, undefined, a],
    ['none that is finished', { a: solved, b: read }, undefined, c],
    ['one that is begun', { d: { hints: 1 } }, undefined, d],
    ['the same track', { d: { hints: 1 } }, a, c],
    ['another track, when its own is done', { c: solved }, a, b],
    ['nothing at the end', { a: solved, b: solved, c: read }, d, undefined],
  ])('suggests %s', (_, marks, current, next) => {
    expect(suggestNext([a, b, c, d], having(marks), current)).toBe(next);
  });

  test('sends a phone to a computer only when nothing else is open', () => {
    const anyKind = fc.record({
      track: fc.constantFrom('web', 'logs'),
      needs: fc.constantFrom(undefined, 'grep'),
    });
    const anyRange = fc.array(anyKind, { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(anyRange, anyProgress, fc.nat(4), (kinds, progress, place) => {
        const all = kinds.map((kind, index) => ({ ...kind, id: 'abcd'[index] }));
        const open = tally(all, progress).open.filter((challenge) => challenge !== all[place]);
        const next = suggestNext(all, progress, all[place], true);
        expect(open.includes(next)).toBe(open.length > 0);
        expect(Boolean(next?.needs)).toBe(open.length > 0 && open.every(({ needs }) => needs));
      }),
    );
  });

  test('the level follows from the minutes', () => {
    expect([5, 6, 15, 16, 30, 31].map(levelOf)).toEqual([
      'First steps',
      'Easy',
      'Easy',
      'Medium',
      'Medium',
      'Hard',
    ]);
  });
});

test('challenges fit in the order of the names asked for, once each', () => {
  const [a, b, c, d] = [
    { fits: { quiz: ['x'] } },
    { fits: { quiz: ['x', 'y'] } },
    { fits: { game: ['y'] } },
    {},
  ];
  expect(fitting([a, b, c, d], 'quiz', ['y', 'x'])).toEqual([b, a]);
  expect(fitting([a, b, c, d], 'training', ['x'])).toEqual([]);
});
