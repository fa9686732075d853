import * as v from 'valibot';
import { callToAction, heading, href, pageMeta, text } from './fields.ts';

export const schema = v.strictObject({
  meta: pageMeta,
  path: v.strictObject({
    title: text,
    /** A step whose `href` has nothing to show is left out. */
    steps: v.array(v.strictObject({ title: text, text, label: text, href })),
  }),
  courses: heading,
  /** On a course that has no link of its own to the contact form. */
  enquire: text,
  /** On a course that has no fee, or no date ahead. */
  askFor: v.strictObject({ fee: text, dates: text, both: text }),
  /** The link from /services. */
  seeAll: text,
  closing: callToAction,
});

export type Training = v.InferOutput<typeof schema>;
