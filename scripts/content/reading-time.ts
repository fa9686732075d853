const wordsPerMinute = 200;

/** Comments, pictures, links' addresses, and the names of tags and attributes. */
const unread = /\{\/\*.*?\*\/\}|!\[[^\]\n]*\]|\]?\((?:<|\/|https?:)[^)\n]*\)|<\/?\w+|\w+=(?=")/gs;

/** Whole minutes for an MDX body, and at least one. */
export function readingTime(body: string): number {
  const words = body.replace(unread, ' ').match(/[\p{L}\p{N}]\S*/gu) ?? [];
  return Math.max(1, Math.round(words.length / wordsPerMinute));
}
