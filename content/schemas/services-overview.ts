import * as v from 'valibot';
import { callToAction, confirm, heading, icon, isoDate, link, linkCard, pageMeta, text } from './fields.ts';

/** It may be left as '' until it is known. */
const term = v.optional(v.string('Write this as text, in quotes.'));

const amount = 'Write rupees as a number, such as 12000, or your own words in quotes.';
const fee = v.optional(v.union([v.string(), v.pipe(v.number(), v.minValue(0, amount))], amount));

const track = v.pipe(
  v.strictObject({
    /** The name by which a practice challenge's `fits.training` says that it previews this training. */
    id: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/, 'The id goes into links: use a-z, 0-9 and hyphens only.'))),
    icon,
    title: text,
    text,
    topics: v.array(text),
    fee,
    /** Another name for `fee`. */
    price: fee,
    duration: term,
    mode: term,
    /** Each is offered until its day ends in India. */
    startDates: v.optional(v.array(isoDate, 'Write a list of dates, such as [\'2027-01-15\'].')),
    link: v.optional(link),
    confirm,
  }),
  v.forward(
    v.check(({ fee = '', price = '' }) => fee === '' || price === '', 'This is another name for fee. Give only one of the two.'),
    ['price'],
  ),
);

export const schema = v.strictObject({
  meta: pageMeta,
  hero: heading,
  actions: v.optional(v.array(link)),
  situationsTitle: text,
  groups: v.strictObject({ offensive: heading, defensive: heading, specialized: heading }),
  training: v.strictObject({
    ...heading.entries,
    tracks: v.array(track),
    practiceTitle: text,
    practice: v.array(linkCard),
  }),
  closing: callToAction,
});

export type ServicesOverview = v.InferOutput<typeof schema>;

export type TrainingTrack = v.InferOutput<typeof track>;

export const emptySections = ({ training: { tracks, practice } }: ServicesOverview) => [
  ...(tracks.length + practice.length === 0 ? ['/services#training', '/training'] : []),
  ...(tracks.length === 0 ? ['/training#courses'] : []),
];
