import MiniSearch from 'minisearch';
import { landingIn, shows } from './excerpt.ts';
import type { Found, IndexedPage, IndexedSection, SearchIndex, SearchResult } from './index-format.ts';
import type { Match } from './matcher.ts';
import { type Concept, queryReader } from './read-query.ts';
import { keyOfText, keywordsOf, memoized, phraseKey, stem, wordsOf } from './words.ts';

/** A page's name says most about it. Each section holds it too, as `page`, so that "web3 NDA" finds the right one. */
const boost = { name: 9, about: 7, title: 5, heading: 2.5, text: 1, page: 0.6 };
/** The page that is about a thing beats one that mentions it. */
const factors = {
  namedAsTyped: 6,
  namedBySynonym: 2,
  otherLanguage: 0.05,
  guideUnasked: 0.3,
  guideUnwanted: 0.02,
};
/** The chance of trouble from which the guide comes first. It takes more to overrule a word or two that a page has. */
const troubleFrom = { fewWords: 0.9, sentence: 0.5, nothingElseFound: 0.4 };
/** Below this chance, the guide comes after the other pages. */
const calmBelow = 0.3;
/** A sentence that may be either gets its likeliest situation in second place. */
const wordsForDoubt = 6;
/** However long a sentence is, a section with this many of its words is worth showing. */
const enoughWords = 3;

interface Entry {
  page: IndexedPage;
  section: IndexedSection;
  /** Its names and topics, as whole phrases. */
  keys: Set<string>;
}

interface Hit {
  entry: Entry;
  score: number;
  /** Of the query's concepts, how many the section has: from 0 to 1. */
  share: number;
}

function entriesOf({ pages }: SearchIndex): Entry[] {
  return pages.flatMap((page) =>
    page.sections.map((section) => {
      const names = [...(section.about ?? []), ...(section.id ? [] : [page.name, page.title])];
      return { page, section, keys: new Set(names.map(keyOfText)) };
    }),
  );
}

function textsOf({ page, section }: Entry): Partial<Record<keyof typeof boost, string>> {
  const { id, heading, text, about = [] } = section;
  return {
    heading,
    text,
    ...(about.length > 0 && { about: [...new Set(keywordsOf(about.join(' ')))].join(' ') }),
    ...(id ? { page: page.name } : { name: page.name, title: page.title }),
  };
}

const bestFirst = (hits: Hit[]) => hits.sort((a, b) => b.score - a.score);

const isUrgent = ({ page }: Entry) => page.situation !== undefined;

/** One hit a page: the section that has most of the query. Words that pages share are shown once. */
function bestOfEachPage(hits: Hit[], showsQuery: (entry: Entry) => boolean): Entry[] {
  // A page's topics are on its top, which may be screens above the words.
  const landsBetter = (hit: Hit, first: Hit) =>
    hit.share > first.share ||
    (hit.share === 1 && !first.entry.section.id && !showsQuery(first.entry) && showsQuery(hit.entry));
  const best = new Map<IndexedPage, Hit>();
  for (const hit of bestFirst(hits)) {
    const first = best.get(hit.entry.page);
    const fullest = first && !landsBetter(hit, first) ? first : hit;
    best.set(hit.entry.page, { ...fullest, score: first ? first.score + 0.03 * hit.score : hit.score });
  }
  const shown = new Set<string>();
  return bestFirst([...best.values()])
    .map(({ entry }) => entry)
    .filter(
      ({ section: { id, heading, text } }) =>
        !id || (!shown.has(heading + text) && shown.add(heading + text)),
    );
}

function resultOf(entry: Entry, terms: Set<string>): SearchResult {
  const { page, section } = entry;
  const { id, excerpt } = landingIn(section, terms);
  return {
    href: id ? `${page.path}#${id}` : page.path,
    page: page.name,
    section: section.heading.toLowerCase() === page.name.toLowerCase() ? undefined : section.heading,
    excerpt,
    language: page.language,
    isUrgent: isUrgent(entry) || undefined,
    hasSamples: section.hasSamples,
  };
}

/** Indexes the sections a few at a time, calling `pause` in between so that typing is not held up. */
export async function createEngine(
  index: SearchIndex,
  match: (text: string) => Match,
  pause: () => Promise<void> = async () => {},
) {
  const entries = entriesOf(index);
  const vocabulary = new Map<string, number>();
  const miniSearch = new MiniSearch({
    fields: Object.keys(boost),
    tokenize: keywordsOf,
    processTerm(word, field) {
      vocabulary.set(word, (vocabulary.get(word) ?? 0) + boost[field as keyof typeof boost] ** 2);
      return stem(word);
    },
    searchOptions: {
      boost,
      combineWith: 'AND',
      tokenize: (text) => text.split(' '),
      processTerm: (term) => term,
    },
  });
  for (const [id, entry] of entries.entries()) {
    miniSearch.add({ id, ...textsOf(entry) });
    if (id % 10 === 0) await pause();
  }

  const readQuery = queryReader(
    vocabulary,
    index.synonyms,
    index.pages.map(({ name }) => name),
  );
  const guideTops = entries.filter((entry) => isUrgent(entry) && !entry.section.id);

  const scoresOfTerms = memoized((terms) =>
    miniSearch.search(terms).map(({ id, score }) => ({ id: id as number, score })),
  );

  /** Each section's score for one concept: that of the reading which suits it best. */
  function scoresFor(readings: Concept): Map<number, number> {
    const scores = new Map<number, number>();
    for (const { terms, weight } of readings) {
      // MiniSearch adds up the terms' scores and multiplies by their number. A phrase counts as one term.
      for (const { id, score } of scoresOfTerms(terms.join(' ')))
        scores.set(id, Math.max(scores.get(id) ?? 0, (weight * score) / terms.length ** 2));
    }
    return scores;
  }

  function hitsFor(concepts: Concept[], factorOf: (entry: Entry) => number): Hit[] {
    const scores = concepts.map(scoresFor);
    const hits = [];
    for (const [id, entry] of entries.entries()) {
      const met = scores.filter((ofConcept) => ofConcept.has(id));
      if (met.length === 0) continue;
      const share = met.length / concepts.length;
      const total = met.reduce((sum, ofConcept) => sum + (ofConcept.get(id) ?? 0), 0);
      hits.push({ entry, share, score: total * share ** 2 * factorOf(entry) });
    }
    return hits;
  }

  return function search(query: string, limit?: number): Found {
    const { concepts, corrected } = readQuery(query);
    const language = /\p{Script=Devanagari}/u.test(query) ? 'hi' : 'en';
    const isInLanguage = ({ page }: Entry) => (page.language ?? 'en') === language;
    const { trouble, situations } = match(query);
    const typedKey = phraseKey(corrected);
    const keysOf = (concept: Concept) =>
      concept.filter(({ weight }) => weight > 0.5).map(({ terms }) => phraseKey(terms));
    const conceptKeys = concepts.flatMap(keysOf);
    const namesAConcept = ({ keys }: Entry) => conceptKeys.some((key) => keys.has(key));
    const isOneWord = concepts.length === 1;
    const isCalm = wordsOf(query).length > 1 && trouble < calmBelow;

    function factorOf(entry: Entry): number {
      const forLanguage = isInLanguage(entry) ? 1 : factors.otherLanguage;
      if (isCalm && isUrgent(entry)) return forLanguage * factors.guideUnwanted;
      if (entry.keys.has(typedKey)) return forLanguage * factors.namedAsTyped;
      if (isOneWord && namesAConcept(entry)) return forLanguage * factors.namedBySynonym;
      return forLanguage * (isUrgent(entry) ? factors.guideUnasked : 1);
    }
    const hasEnough = ({ entry, share }: Hit) =>
      isUrgent(entry)
        ? share >= (isCalm ? 1 : 0.5)
        : share >= 0.5 ||
          (trouble < troubleFrom.sentence &&
            (share >= enoughWords / concepts.length || namesAConcept(entry)));
    const hits = hitsFor(concepts, factorOf).filter(hasEnough);
    const ranked = bestOfEachPage(hits, ({ section }) =>
      concepts.every((readings) => readings.some(({ terms }) => shows(section, terms))),
    );

    function needsHelp(): boolean {
      const others = hits.filter(({ entry }) => !isUrgent(entry));
      if (others.some(({ entry }) => entry.keys.has(typedKey) || (isOneWord && namesAConcept(entry))))
        return false;
      const isAnswered = (isOneWord ? hits : others).some(({ share }) => share === 1);
      // Half a word may sound like trouble, so it is also read as the site would finish it.
      if (concepts.length <= 2 && isAnswered && wordsOf(query).length <= 3)
        return Math.min(trouble, match(corrected.join(' ')).trouble) >= troubleFrom.fewWords;
      return trouble >= (others.length > 0 ? troubleFrom.sentence : troubleFrom.nothingElseFound);
    }

    // As their tops, which say what to do now.
    const tops = guideTops.filter(isInLanguage);
    const named = tops.filter(({ keys }) => keys.has(typedKey) && !isCalm);
    const fitting = situations.flatMap((name) => tops.filter(({ page }) => page.situation === name));
    const first = named.length === 0 && needsHelp() ? fitting : named;
    const isInDoubt =
      first.length === 0 &&
      !isCalm &&
      wordsOf(query).length >= wordsForDoubt &&
      !hits.some(({ entry, share }) => share === 1 && !isUrgent(entry));
    const inOrder = isInDoubt ? ranked.toSpliced(1, 0, ...fitting.slice(0, 1)) : [...first, ...ranked];
    const pages = new Set<IndexedPage>();
    const found = inOrder.filter(({ page }) => !pages.has(page) && pages.add(page));

    const terms = new Set(concepts.flat().flatMap(({ terms }) => terms));
    return { results: found.slice(0, limit).map((entry) => resultOf(entry, terms)), total: found.length };
  };
}
