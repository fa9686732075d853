import SearchableMap from 'minisearch/SearchableMap';
import { type Example, type Features, trainClassifier } from './classifier.ts';
import type { SayingsFile } from './index-format.ts';
import { soundOf } from './sounds.ts';
import { isStopWord, memoized, stem, wordsOf } from './words.ts';

export interface Match {
  /** The chance that the writer is in trouble, from 0 to 1. */
  trouble: number;
  /** Up to three that may fit, the likeliest first. The guide's first page is the empty name. */
  situations: string[];
}

const worth = {
  word: 0.7,
  filler: 0.35,
  fillerMeaning: 0.6,
  sound: 0.4,
  ending: 0.5,
  meaning: 1,
  pair: 0.35,
  noSign: 1.5,
};
/** Each calm word is learnt with one subject in this many. */
const subjectsApart = 20;
const wordsOfAStory = 6;
const enoughKnown = 0.55;
const maxSituations = 3;
/** A situation is offered unless the best one is this many times likelier. */
const maxOdds = 100;

/** Any sum is like any other, but a year, a helpline, a standard or "200 laptops" is itself. */
const wordsIn = (text: string) =>
  wordsOf(text.replace(/₹|\b\d{1,3}(,\d{2,3}){1,4}\b|\b\d{1,9}(k|\d00)\b/gi, ' rupees '));

/** Makes the function that gives, for a word as typed, the term of `words` that was meant. */
function speller(words: string[]) {
  const terms = new Set(words.map(stem));
  const bySound = new SearchableMap<string>();
  for (const word of words.toReversed()) bySound.set(soundOf(word), stem(word));

  return memoized((word): string => {
    if (terms.has(stem(word))) return stem(word);
    if (/\d/.test(word) || word.length > 30) return '';
    const sound = soundOf(word);
    const same = sound.length > 2 && (bySound.get(sound) ?? bySound.get(soundOf(stem(word))));
    if (same) return same;
    if (sound.length < 5) return '';
    const near = [...bySound.fuzzyGet(sound, sound.length < 8 ? 1 : 2)]
      .filter(([other]) => other[0] === sound[0])
      .sort(([, [, a]], [, [, b]]) => a - b);
    return near[0]?.[1][0] ?? '';
  });
}

/** Learns from the sayings which situation a sentence is about, whatever its script, spelling and word order. */
export async function createMatcher(
  { situations, noTrouble, calm, alike, signs }: SayingsFile,
  pause: () => Promise<void> = async () => {},
) {
  const names = Object.keys(situations);
  const subjects = Object.values(situations)
    .flat()
    .filter((saying) => /^\w+( \w+)?$/.test(saying));
  const readingUp = calm.flatMap((word, place) =>
    subjects
      .filter((_, other) => (place + other) % subjectsApart === 0)
      .map((subject) => `${subject} ${word}`),
  );
  // A whole story stays one of trouble with a calm word in it: "I paid for a course and they blocked me".
  const withAsides = (sayings: string[], label: number) =>
    sayings.map((saying, place) =>
      wordsOf(saying).length >= wordsOfAStory && place % 2 === 0
        ? `${saying} ${calm[(label * 17 + place / 2) % calm.length] ?? ''}`
        : saying,
    );
  const classes = [...Object.values(situations).map(withAsides), [...noTrouble, ...calm, ...readingUp]];
  const meanings = new Map(
    alike.flatMap((row, place) => wordsOf(row).map((word) => [stem(word), place] as const)),
  );
  const meant = speller([...new Set([...alike, ...classes.flat()].flatMap(wordsIn))]);
  const signFeatures = signs
    .flatMap(wordsOf)
    .map(stem)
    .map((term) => (meanings.has(term) ? `=${meanings.get(term)}` : term));
  const soundOfTerm = memoized(soundOf);

  function featuresOf(text: string): Features {
    const features: Features = new Map();
    const said = new Set<number>();
    for (const word of wordsIn(text)) {
      const term = meant(word);
      if (!term) continue;
      const meaning = meanings.get(term);
      const isFiller = isStopWord(word);
      features.set(term, isFiller ? worth.filler : worth.word);
      if (!isFiller) features.set(`~${soundOfTerm(term).slice(0, 4)}`, worth.sound);
      // "Hacked" has happened; "hacking" is a subject.
      if (word !== term && stem(word) === term) features.set(`"${word}`, worth.ending);
      if (/.{3}ed$/.test(word)) features.set('-ed', worth.ending);
      if (meaning === undefined) continue;
      features.set(`=${meaning}`, isFiller ? worth.fillerMeaning : worth.meaning);
      said.add(meaning);
    }
    // A phone that is lost is not money that is lost.
    for (const one of said)
      for (const other of said) if (one < other) features.set(`${one}+${other}`, worth.pair);
    // "File" and "job" are in many a story of trouble, but tell none by themselves.
    const hasSign = features.has('-ed') || signFeatures.some((sign) => features.has(sign));
    if (signs.length > 0 && !hasSign) features.set('-sign', worth.noSign);
    return features;
  }

  const examples: Example[] = [];
  for (const [label, sayings] of classes.entries()) {
    examples.push(...sayings.map((saying) => ({ features: featuresOf(saying), label })));
    await pause();
  }
  const chancesOf = await trainClassifier(examples, classes.length, pause);

  return function match(text: string): Match {
    const keywords = [...new Set(wordsIn(text))].filter((word) => !isStopWord(word));
    const known = keywords.filter((word) => word.length > 1 && meant(word));
    if (known.length === 0) return { trouble: 0, situations: [] };
    // One familiar word among many strange ones says little.
    const understood = Math.min(1, known.length / keywords.length / enoughKnown);
    const chances = chancesOf(featuresOf(text));
    const ranked = names
      .map((name, label) => ({ name, chance: chances[label] ?? 0 }))
      .sort((a, b) => b.chance - a.chance)
      .slice(0, maxSituations);
    const best = ranked[0]?.chance ?? 0;
    const none = chances.at(-1) ?? 1;
    return {
      // Against the likeliest few: fifteen faint guesses do not add up to trouble.
      trouble: understood * (1 - none / ranked.reduce((sum, { chance }) => sum + chance, none)),
      situations: ranked.filter(({ chance }) => chance * maxOdds >= best).map(({ name }) => name),
    };
  };
}
