import * as v from 'valibot';
import { link, pageMeta, text, titledText } from './fields.ts';

export const schema = v.strictObject({
  meta: pageMeta,
  field: text,
  placeholder: text,
  privacy: text,
  loading: text,
  failed: titledText,
  nothingFound: titledText,
  tooShort: text,
  tooLong: titledText,
  /** Offered before anything is typed, and when nothing is found. */
  waysOn: v.array(v.strictObject({ ...link.entries, language: v.optional(v.picklist(['en', 'hi'])) })),
});

export type SearchLabels = v.InferOutput<typeof schema>;
