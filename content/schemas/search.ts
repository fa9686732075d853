import * as v from 'valibot';
import { text } from './fields.ts';

const phrases = v.array(text);
const path = v.pipe(v.string(), v.startsWith('/', 'Write the address of a page, such as /contact.'));

export const schema = v.strictObject({
  synonyms: v.array(phrases),
  /** By address, with or without a # part. An address with no page is passed over. */
  topics: v.record(path, phrases),
  emergencyGuide: path,
  /** Each row is words with spaces between them. */
  alike: v.optional(phrases),
  /** Words that tell of harm, or that something has happened. Each stands for its row of `alike`. */
  signs: v.optional(phrases),
  /** Read as more lines of sayings/any-trouble.ts. */
  distress: v.optional(phrases),
  calm: v.optional(phrases),
});

export type Search = v.InferOutput<typeof schema>;
