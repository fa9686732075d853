import { createRequire } from 'node:module';
import { closest } from 'fastest-levenshtein';
import type iconTags from 'lucide-static/tags.json';
import * as v from 'valibot';

export type IconName = keyof typeof iconTags;
const icons: object = createRequire(import.meta.url)('lucide-static/tags.json');

export const text = v.pipe(v.string('Write this as text, in quotes.'), v.regex(/\S/, 'This text is empty.'));

export const icon = v.custom<IconName>(
  (name) => typeof name === 'string' && Object.hasOwn(icons, name),
  ({ input, received }) =>
    `${received} is not the name of an icon on lucide.dev. Did you mean "${closest(String(input).toLowerCase(), Object.keys(icons))}"?`,
);

export const externalUrl = v.pipe(
  v.string(),
  v.url('Write a whole address, such as https://example.com/page.'),
  v.startsWith('https://', 'The address must start with https://.'),
);

/** The build checks every field named `href` against the pages, anchors and files that it made. */
export const href = v.pipe(
  v.string(),
  v.regex(/^(\/|https:\/\/|mailto:|tel:)\S*$/, 'Start a link with /, https://, mailto: or tel:, and use no spaces.'),
);

export const image = v.pipe(v.string(), v.startsWith('/', 'For the file public/team/meera.jpg, write /team/meera.jpg.'));

export const link = v.strictObject({ label: text, href });

export const isoDate = v.pipe(
  v.string('Write a date as YYYY-MM-DD.'),
  v.isoDate('Write a date as YYYY-MM-DD.'),
  // JavaScript would read 30 February as a day in March.
  v.check((date) => !/^\d{4}-/.test(date) || Boolean(new Date(date).toJSON()?.startsWith(date)), 'There is no such day.'),
);

/** An invented record. Pages mark it, and the live edition leaves it out. */
export const sample = v.optional(v.boolean());

/** An unfinished article or page. It is marked, and the live edition leaves it out. */
export const draft = v.optional(v.boolean());

/** A question for the owner about the record that holds it. `npm run check:content` lists it until it is deleted. */
export const confirm = v.optional(text);

export const pageMeta = v.strictObject({ title: text, description: text });

export const heading = v.strictObject({ eyebrow: text, title: text, lead: v.optional(text) });

export const stat = v.strictObject({ value: text, label: text, sample, confirm });

export const blanksIn = (template: string) => [...template.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name).sort();
export const fillsOnly = (names: string[], template: string) => blanksIn(template).every((name) => names.includes(name));
export const onlyTheseBlanks = (names: string[]) => `A {blank} must be one of: ${names.join(', ')}.`;

export const titledText = v.strictObject({ title: text, text });

export const callToAction = v.strictObject({ ...titledText.entries, actions: v.array(link) });

export const point = v.strictObject({ ...titledText.entries, sample, confirm });

export const linkCard = v.strictObject({ icon, ...titledText.entries, href });

/** What the pages of case studies and of testimonials have in common. */
export const showcasePage = {
  meta: pageMeta,
  hero: heading,
  stats: v.array(stat),
  filterLabel: text,
  /** Shown while any of the page's records is a sample. */
  sampleNotice: text,
  /** Replaces the hero's lead when there are no records. */
  whenEmpty: text,
  closing: callToAction,
};

/** A list in which no two items have the same value in the field `key`. */
export const distinctBy = <Item extends v.GenericSchema<unknown, object>>(
  item: Item,
  key: keyof v.InferOutput<Item>,
  message: string,
) =>
  v.pipe(
    v.array(item),
    v.checkItems((one, index, all) => all.findIndex((other) => other[key] === one[key]) === index, message),
  );

/** The loader says why the live edition leaves an article or a page out. */
export type MayWait = { waiting?: 'draft' | 'scheduled' };
export type Link = v.InferOutput<typeof link>;
export type ShowcaseText = v.InferOutput<v.ObjectSchema<typeof showcasePage, undefined>>;
