import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import settings from '#content/search.ts';
import { createEngine } from '#domain/search/engine.ts';
import { joinIndex } from '#domain/search/index-format.ts';
import { createMatcher } from '#domain/search/matcher.ts';
import { gatherSayings } from '#scripts/search/gather-sayings.ts';
import { maxFirstBytes } from '#scripts/search/publish.ts';
import { readSections } from '#scripts/search/read-sections.ts';
import { gzippedBytes, splitIndex } from '#scripts/search/split-index.ts';
import { htmlOf } from '../support/built-site.ts';
import { hasOwnContent } from '../support/shipped-content.ts';
import { builtSearch } from './built-search.ts';
import { pages } from './declared-pages.ts';
import { heldOut } from './held-out-sentences.ts';
import { known } from './known-sentences.ts';
import { withMoreArticles } from './more-articles.ts';
import { queries, sentences } from './search-queries.ts';

const { folder, first, sayings, whole: index } = builtSearch();
const match = await createMatcher(sayings);
const search = await createEngine(index, match);
const addresses = index.pages.flatMap(({ path, sections }) =>
  sections
    .flatMap(({ id, entries = [] }) => [id, ...entries.map(([, entry]) => entry)])
    .map((id) => (id ? `${path}#${id}` : path)),
);

const pagesFor = (query, engine = search, limit = undefined) =>
  engine(query, limit).results.map(({ href }) => href.split('#')[0]);
const firstPages = (engine) =>
  Object.fromEntries(Object.keys(queries).map((query) => [query, pagesFor(query, engine, 1)[0]]));

const scriptsWith = (words) =>
  readdirSync('dist/site/assets').filter(
    (file) => file.endsWith('.js') && words.test(readFileSync(`dist/site/assets/${file}`, 'utf8')),
  );
const searchScripts = scriptsWith(/MiniSearch|fuzzyGet/);

test('all that must load before the first results is within 100 kB', () => {
  const scripts = searchScripts.map((file) => gzipSync(readFileSync(`dist/site/assets/${file}`)).length);
  const total = scripts.reduce((sum, bytes) => sum + bytes, gzippedBytes(first) + gzippedBytes(sayings));
  expect(total).toBeLessThanOrEqual(100_000);
});

describe('the shipped content', { skip: hasOwnContent }, () => {
  function isAnswered(wanted, sentence) {
    const three = pagesFor(sentence, search, 3).map((page) => page.replace(/^\/hi/, ''));
    if (wanted === 'none') return !three.some((page) => page.startsWith('/emergency'));
    return three.includes(wanted === 'any' ? '/emergency' : `/emergency/${wanted}`);
  }
  const missesIn = (labelled) =>
    labelled.flatMap(([wanted, list]) => list.filter((sentence) => !isAnswered(wanted, sentence)));

  test('puts the right page first for each query, with or without the rest of the index', async () => {
    expect(firstPages(search)).toEqual(queries);
    expect(firstPages(await createEngine(first, match))).toEqual(queries);
  });

  test('has the fitting situation in the first three, and sends no buyer or student there', () => {
    expect(missesIn(Object.entries(sentences))).toEqual([]);
  });

  test.each([
    ['known', known, 0.9],
    ['held-out', heldOut, 0.8],
  ])(
    'does so for nine %s sentences in ten, and keeps most others away',
    (_, { none, ...trouble }, keptAway) => {
      for (const [labelled, share] of [
        [Object.entries(trouble), 0.9],
        [[['none', none]], keptAway],
      ]) {
        const misses = missesIn(labelled);
        const count = labelled.flatMap(([, list]) => list).length;
        expect((count - misses.length) / count, misses.join('\n')).toBeGreaterThanOrEqual(share);
      }
    },
  );

  test('finds a situation by its topics, in content that has no sayings and no rows of words', async () => {
    const data = { distress: ['cheated'], calm: ['prevent'] };
    const content = { collections: new Map([['search', { entries: [{ data }] }]]) };
    const plain = await createEngine(index, await createMatcher(gatherSayings(content, index)));
    expect(pagesFor('my whatsapp was hacked', plain, 3)).toContain('/emergency/account-taken-over');
    expect(pagesFor('i have been cheated', plain, 3)).toContain('/emergency');
    expect(pagesFor('prevent ransomware', plain, 1)).toEqual(['/blog/ransomware-2024']);
  });

  test('has sayings for every situation, in both scripts', () => {
    const situations = readdirSync('content/situations');
    expect(readdirSync('content/sayings').sort()).toEqual(
      [...situations, 'any-trouble.ts', 'no-trouble.ts'].sort(),
    );
    for (const said of Object.values(sayings.situations))
      for (const script of [/^[a-z]/i, /^\p{Script=Devanagari}/u])
        expect(said.filter((saying) => script.test(saying)).length).toBeGreaterThan(10);
  });

  test.each(['ISO 27001', 'SOC 2', 'PCI DSS', 'GDPR', 'HIPAA'])(
    'lands on the row of %s, and names it',
    (name) => {
      const [{ href, excerpt }] = search(name).results;
      const [path, id] = href.split('#');
      expect(htmlOf(path)).toContain(`<tr id="${id}"><th scope="row">${name}`);
      expect(excerpt.map(({ text }) => text).join('')).toMatch(new RegExp(`^${name}`));
    },
  );

  test('loses nothing with 200 articles', { timeout: 120_000 }, async () => {
    const grown = withMoreArticles(index, 50);
    grown.pages.at(-1).sections.at(-1).text += ' The quokka came last.';
    const room = maxFirstBytes - gzippedBytes(sayings);
    const split = splitIndex(grown, room);
    expect(gzippedBytes(split.first)).toBeLessThanOrEqual(room);

    const joined = joinIndex(split.first, split.rest);
    const sectionsOf = ({ pages }) =>
      pages.flatMap(({ path, sections }) => sections.map((section) => path + JSON.stringify(section))).sort();
    expect(sectionsOf(joined)).toEqual(sectionsOf(grown));

    const engine = await createEngine(joined, match);
    expect(pagesFor('quokka', engine)).toEqual([grown.pages.at(-1).path]);
    for (const word of ['XSS', 'UTR', 'ombudsman', 'StopNCII']) {
      expect(pagesFor(word)).not.toEqual([]);
      expect(pagesFor(word, engine)).toEqual(expect.arrayContaining(pagesFor(word)));
    }
    expect(firstPages(await createEngine(withMoreArticles(index, 10), match))).toEqual(queries);
  });
});

test('every section has its anchor, and no unlisted page is there', () => {
  const lacksAnchor = (address) => {
    const [path, id] = address.split('#');
    return id && !htmlOf(path).includes(` id="${id}"`);
  };
  expect(addresses.filter(lacksAnchor)).toEqual([]);
  expect(pages.filter(({ path, unlisted }) => unlisted && addresses.includes(path))).toEqual([]);
});

test('every listed page is there, and every topic has its page', { skip: hasOwnContent }, () => {
  const wanted = [
    ...pages.filter(({ unlisted }) => !unlisted).map(({ path }) => path),
    ...Object.keys(settings.topics),
  ];
  expect(wanted.filter((address) => !addresses.includes(address))).toEqual([]);
});

test('every page names its own release of the index, and none loads the search', () => {
  expect(folder).toMatch(/^\/assets\/search-[0-9a-f]{10}\/$/);
  expect(pages.filter(({ path }) => !htmlOf(path).includes(`content="${folder}"`))).toEqual([]);
  expect(searchScripts).not.toEqual([]);
  expect(pages.filter(({ path }) => searchScripts.some((file) => htmlOf(path).includes(file)))).toEqual([]);
});

test('no script holds a saying', { skip: hasOwnContent }, () => {
  expect(JSON.stringify(sayings)).toContain('khata khali ho gaya');
  expect(scriptsWith(/khata khali ho gaya/)).toEqual([]);
});

test('a page is cut at the headings and questions that can be linked to', () => {
  const body = `<header>Bar</header><main id="main"><p>Label</p><h1>Title</h1><p>Lead <b>te</b>xt.</p><nav>Menu</nav>
    <section id="one"><p class="type-label">Steps</p><h2>First</h2><h3>Item</h3><p>Words &amp; more. <span data-sample>Sample</span></p>
    <details id="q"><summary>Why?</summary><p>So.</p><p data-unsearched>Secret</p></details></section></main>`;
  expect(readSections(body, 'About it.')).toEqual([
    { heading: 'Title', text: 'About it. Lead text.' },
    { id: 'one', heading: 'First', text: 'Steps: Item · Words & more.', hasSamples: true },
    { id: 'q', heading: 'Why?', text: 'So.' },
  ]);
});

test('rows and items stay in their section, with their places', () => {
  const body = `<main><h1>Title</h1><p id="top--1">Lead</p><section id="list"><h2>List</h2>
    <ul><li id="list--1"><h3>One</h3></li><li id="list--2"><h3>Two</h3></li></ul></section></main>`;
  const entries = readSections(body, 'About it.').map(({ text, entries }) =>
    entries.map(([start, id]) => `${id}: ${text.slice(start)}`),
  );
  expect(entries).toEqual([['top--1: Lead'], ['list--1: One · Two', 'list--2:  · Two']]);
});

test('an index with no room is refused', () => {
  expect(() => splitIndex(index, 100)).toThrow('leave no room');
});
