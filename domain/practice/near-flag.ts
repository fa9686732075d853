import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The ways to pick from a guess grow with the fourth power of its words, so a longer one is only taken whole. */
const mostWords = 16;

/** Runs of letters, and numbers without their leading zeros. */
const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/flag\s*[{([]/g, ' ')
    .match(/[a-z]+|\d+/g)
    ?.map((word) => word.replace(/^0+(?=\d)/, '')) ?? [];

const hash = (letters: string) => bytesToHex(sha256(utf8ToBytes(`near ${letters}`)));

/** Of the flag without its punctuation. It tells no more than the flag's own hash does. */
export const hashNearFlag = (flag: string) => hash(wordsIn(flag).join(''));

/** What a guess may have meant: any two stretches of it either way round, or all of it in three shuffled pieces. */
function readingsOf(words: string[]): Set<string> {
  const readings = new Set([words.join('')]);
  if (words.length > mostWords) return readings;
  const stretchesFrom = (first: number) =>
    [...words.keys()]
      .slice(first)
      .flatMap((start) =>
        [...words.keys()]
          .slice(start)
          .map((last) => ({ start, end: last + 1, text: words.slice(start, last + 1).join('') })),
      );

  for (const { start, end, text } of stretchesFrom(0)) {
    const [before, after] = [words.slice(0, start).join(''), words.slice(end).join('')];
    readings.add(text);
    readings.add(text + before + after);
    readings.add(before + after + text);
    readings.add(after + text + before);
    for (const later of stretchesFrom(end)) readings.add(text + later.text).add(later.text + text);
  }
  return readings;
}

/** Whether the whole answer is in a guess, but with other punctuation, in another order or among other words. */
export const isNearFlag = (typed: string, nearHash: string) =>
  [...readingsOf(wordsIn(typed))].some((reading) => hash(reading) === nearHash);
