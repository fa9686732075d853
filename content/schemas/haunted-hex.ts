import * as v from 'valibot';
import { confirm, heading, icon, isoDate, link, pageMeta, text, titledText } from './fields.ts';

export const schema = v.strictObject({
  meta: pageMeta,
  hero: heading,
  /** Whole days in Indian Standard Time. */
  dates: v.pipe(
    v.strictObject({ firstDay: isoDate, lastDay: isoDate, confirm }),
    v.forward(
      v.check(({ firstDay, lastDay }) => firstDay <= lastDay, 'The last day comes before the first.'),
      ['lastDay'],
    ),
  ),
  location: text,
  format: text,
  /** `unknown` shows until the browser has read its clock, so it must be true on any day. */
  status: v.strictObject({ unknown: titledText, upcoming: titledText, live: titledText, ended: titledText }),
  /** Gone if the company has no registration form. */
  register: v.optional(link),
  about: v.strictObject({
    heading,
    paragraphs: v.array(text),
    warmUp: v.optional(v.strictObject({ title: text, puzzle: text, reveal: text, answer: text })),
  }),
  reasons: v.strictObject({ heading, items: v.array(v.strictObject({ icon, title: text, text })) }),
  closing: titledText,
});

export type HauntedHex = v.InferOutput<typeof schema>;
