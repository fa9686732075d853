import * as v from 'valibot';
import { confirm, draft, isoDate, link, type MayWait, text } from './fields.ts';

export const format = 'mdx';

export const address = (slug: string) => `/${slug}`;

export const schema = v.strictObject({
  title: text,
  /** Shown under the title, and in search results. */
  description: text,
  draft,
  updated: v.optional(isoDate),
  takeaways: v.optional(v.array(text)),
  /** Buttons under the title. */
  actions: v.optional(v.array(link)),
  confirm,
});

export type OwnPage = v.InferOutput<typeof schema> & MayWait;
