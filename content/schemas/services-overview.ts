import * as v from 'valibot';
import { callToAction, confirm, heading, icon, link, linkCard, pageMeta, text } from './fields.ts';

export const schema = v.strictObject({
  meta: pageMeta,
  hero: heading,
  situationsTitle: text,
  groups: v.strictObject({ offensive: heading, defensive: heading, specialized: heading }),
  training: v.strictObject({
    ...heading.entries,
    tracks: v.array(v.strictObject({ icon, title: text, text, topics: v.array(text), link: v.optional(link), confirm })),
    practiceTitle: text,
    practice: v.array(linkCard),
  }),
  closing: callToAction,
});

export type ServicesOverview = v.InferOutput<typeof schema>;

export const emptySections = ({ training }: ServicesOverview) =>
  training.tracks.length + training.practice.length === 0 ? ['/services#training'] : [];
