import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import game from '#content/game.ts';
import practice from '#content/practice.ts';
import quiz from '#content/quiz.ts';
import { decode, methods } from '#domain/practice/decoder.ts';
import { hashFlag } from '#domain/practice/flag.ts';
import { hashNearFlag, isNearFlag } from '#domain/practice/near-flag.ts';
import { levelOf } from '#domain/practice/progress.ts';
import { hosting, htmlOf } from '../support/built-site.ts';
import { hasOwnContent } from '../support/shipped-content.ts';
import { shown } from '../support/shown-content.ts';
import { fetchFile, givenFor, scriptsOf } from './support/given.ts';
import { solutions } from './support/solutions.ts';

const overview = shown('services-overview');

const prefix = '/haunted-hex/practice/';
const challenges = await Promise.all(
  hosting.routes
    .filter((route) => route.startsWith(prefix))
    .map(async (route) => {
      const slug = route.slice(prefix.length);
      return { route, slug, ...(await import(`../../content/challenges/${slug}.ts`)).default };
    }),
);

const published = readdirSync('dist/site', { recursive: true })
  .map((path) => `/${path.replaceAll('\\', '/')}`)
  .filter(
    (path) =>
      /\.(html|js|json|xml|txt)$/.test(path) && !/^\/(haunted-hex|assets)\/(files|walkthroughs)\//.test(path),
  )
  .map((path) => ({ path, text: String(fetchFile(path)) }));
const filesWith = (text) => published.filter((file) => file.text.includes(text)).map(({ path }) => path);

describe.each(challenges)('$slug', ({ route, slug, flag, hints, walkthrough }) => {
  test('is solved from what the visitor is given', { skip: hasOwnContent && !solutions[slug] }, async () => {
    expect(solutions, 'Add its method to tests/practice/support/solutions.ts').toHaveProperty([slug]);
    const found = await solutions[slug](givenFor(slug));
    expect(found).toBe(flag);
    expect(scriptsOf(route)).toContain(hashFlag(found));
  });

  test('nudges its flag in any near format, and not with a character changed', () => {
    const nearHash = hashNearFlag(flag);
    expect(scriptsOf(route)).toContain(nearHash);
    const answer = flag.slice('flag{'.length, -1);
    const [first, ...rest] = answer.split('_');
    const near = [
      answer.replaceAll('_', '-'),
      answer.replaceAll('_', ', '),
      [...rest, first].join('_'),
      `CTF{${answer}}`,
    ];
    const changed = answer.replace(/.$/, (last) => (last === 'q' ? 'z' : 'q'));
    expect([...near, changed].filter((typed) => isNearFlag(typed, nearHash))).toEqual(near);
  });

  test('no page, script or index spoils it', () => {
    const longestRun = (text) => text.split(/[^\w ,.]/).sort((a, b) => b.length - a.length)[0];
    const isOnShow = givenFor(slug).exhibits.some((text) => text.includes(flag));
    if (!isOnShow) expect(filesWith(flag.slice('flag{'.length, -1))).toEqual([]);
    expect(filesWith(longestRun(walkthrough.defence))).toEqual([]);
    for (const hint of hints) {
      expect(filesWith(longestRun(hint)).filter((path) => !path.startsWith(`/assets/${slug}-`))).toEqual([]);
    }
    expect(htmlOf(route)).not.toContain('/walkthroughs/');
    const [address] = scriptsOf(route).match(/\/assets\/walkthroughs\/[\w-]+\.json/);
    expect(JSON.parse(fetchFile(address))).toEqual({ ...walkthrough, flag });
  });
});

describe('the shipped range', { skip: hasOwnContent }, () => {
  test('has four tracks, every level, and at least ten challenges for a phone', () => {
    expect(challenges.length).toBeGreaterThanOrEqual(16);
    expect(new Set(challenges.map(({ track }) => track))).toEqual(
      new Set(practice.tracks.map(({ id }) => id)),
    );
    expect(practice.tracks.length).toBeGreaterThanOrEqual(4);
    expect(new Set(challenges.map(({ minutes }) => levelOf(minutes))).size).toBe(4);
    expect(challenges.filter(({ needs }) => !needs).length).toBeGreaterThanOrEqual(10);
  });

  test('the decoder gives away only the first lesson, and takes off one layer at a time', () => {
    const pressesFor = (texts, flag, presses = 1) => {
      const results = texts.flatMap((text) =>
        methods.flatMap((method) => decode(method, text, '').output ?? []),
      );
      if (results.some((result) => result.includes(flag))) return presses;
      return presses < 3 ? pressesFor(results, flag, presses + 1) : undefined;
    };
    const presses = challenges
      .filter(({ decoder }) => decoder)
      .map(({ slug, flag }) => [slug, pressesFor(givenFor(slug).exhibits, flag)]);
    expect(Object.fromEntries(presses.filter(([, count]) => count))).toEqual({
      'a-whisper-in-hex': 1,
      'three-shrouds': 3,
    });
  });

  test('calls hard only what takes a program or a chain of commands', () => {
    const hard = challenges.filter(({ minutes }) => levelOf(minutes) === 'Hard');
    expect(hard.map(({ slug }) => slug).sort()).toEqual(['the-midnight-lookups', 'the-unsalted-crypt']);
  });

  test('names only addresses that are reserved for examples', () => {
    const text = JSON.stringify(challenges.map(({ exhibits, files }) => ({ exhibits, files })));
    const addresses = text.match(/\b\d+(\.\d+){3}\b/g);
    expect(addresses.filter((address) => !/^(192\.0\.2|198\.51\.100|203\.0\.113)\./.test(address))).toEqual(
      [],
    );
    expect(text).not.toMatch(/\w\.(com|net|org|in|io)\b/);
  });

  test('fits only what exists, and leaves no scenario, training card or track without a link', () => {
    const named = (source, among = challenges) => new Set(among.flatMap(({ fits }) => fits?.[source] ?? []));
    expect(quiz.questions.map(({ topic }) => topic)).toEqual(expect.arrayContaining([...named('quiz')]));
    expect(named('game')).toEqual(new Set(game.scenarios.map(({ id }) => id)));
    expect(named('training')).toEqual(new Set(overview.training.tracks.map(({ id }) => id)));
    for (const { id } of practice.tracks) {
      expect(
        named(
          'training',
          challenges.filter(({ track }) => track === id),
        ).size,
        id,
      ).toBeGreaterThan(0);
    }
  });
});
