export const wordPattern = /[\p{L}\p{M}\p{N}\u200c\u200d]+(?:['’]\p{L}+)?/gu;

const stopWords = new Set(
  `a about also am an and any are as at be been but by can could did do does for from get got had has have how i im ive
  if in into is it its just me my need of on or our please should so some someone than that the their them then there
  these they this to us want was we were what when where which who why will with would you your
  का की के को में से है हैं था थी थे हो और या पर ने तो भी ही यह वह मेरा मेरी मेरे मुझे मैं क्या कैसे गया गई गए रहा रही रहे लिए एक करें करूं
  hai hain ho gaya gaye gayi mera meri mere ka ki ke ko se kya`.split(/\s+/),
);

/** Each text is worked out once: every key goes through much the same words and sections. */
export function memoized<Result>(convert: (text: string) => Result) {
  const known = new Map<string, Result>();
  return (text: string) => {
    const converted = known.get(text);
    if (converted !== undefined) return converted;
    const fresh = convert(text);
    known.set(text, fresh);
    return fresh;
  };
}

/** One spelling for each way of typing a word: any case or width, accents, and Hindi's optional dots. */
export const normalized = memoized((word) =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’]s$|['’]|\u200c|\u200d|\u093c|[\u0300-\u036f]/g, '')
    .replaceAll('\u0901', '\u0902'),
);

export const wordsOf = (text: string) =>
  (text.replace(/[\u00ad\u200b\u2060]/g, '').match(wordPattern) ?? []).map(normalized).filter(Boolean);

export const isStopWord = (word: string) => stopWords.has(word);

/** Cuts the commonest English endings, so that "tests", "tested" and "testing" are one term. */
export const stem = memoized((word) => {
  if (word.length < 4) return word;
  // A phone that is stolen on a train has nothing to do with a course.
  if (/^trainings?$/.test(word)) return 'training';
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<![su]|si)s$/, '')
    .replace(/(?<=.{3})(ing|ed)$/, '')
    .replace(/(?<=.{2})([gmnpt])\1$/, '$1')
    .replace(/(?<=.{3})e$/, '');
});

export const keywordsOf = (text: string) => wordsOf(text).filter((word) => !isStopWord(word));

/** The same for "Pen-Test", "pen tests" and "pentest". */
export const phraseKey = (words: string[]) => stem(words.map(stem).join(''));

export const keyOfText = (text: string) => phraseKey(keywordsOf(text));
