import * as v from 'valibot';
import { confirm, isoDate, text } from './fields.ts';

export const format = 'mdx';

/** Each has a route of its own. */
export const slugs = ['privacy-policy', 'terms'];

export const schema = v.strictObject({
  title: text,
  description: text,
  updated: isoDate,
  takeaways: v.optional(v.array(text)),
  /** While it is there, the page says that it is a draft, and a deploy refuses. */
  confirm,
});

export type LegalText = v.InferOutput<typeof schema>;
