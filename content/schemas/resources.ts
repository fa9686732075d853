import * as v from 'valibot';
import { callToAction, heading, linkCard, pageMeta } from './fields.ts';

export const schema = v.strictObject({
  meta: pageMeta,
  hero: heading,
  shortcuts: v.array(linkCard),
  articles: heading,
  reports: heading,
  closing: callToAction,
});

export type Resources = v.InferOutput<typeof schema>;
