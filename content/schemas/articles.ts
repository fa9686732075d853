import * as v from 'valibot';
import { confirm, draft, externalUrl, image, isoDate, link, type MayWait, text } from './fields.ts';

const readTimeMessage = 'Write the minutes as a whole number, such as 8.';

const minutes = v.union(
  [
    v.pipe(v.number(), v.integer(readTimeMessage), v.minValue(1, readTimeMessage)),
    v.pipe(v.string(), v.regex(/^[1-9]\d* *(min(ute)?s?( read)?)?$/i, readTimeMessage)),
  ],
  readTimeMessage,
);

export const format = 'mdx';

export const address = (slug: string) => `/blog/${slug}`;

export const schema = v.strictObject({
  title: text,
  category: text,
  /** Until this day begins in India, the live edition leaves the article out. */
  date: isoDate,
  excerpt: text,
  draft,
  /** Without one, the company is the author. */
  author: v.optional(text),
  /** Shown beside the title, and in link previews. */
  cover: v.optional(image),
  /** What the cover shows, for people who cannot see it. */
  coverAlt: v.optional(text),
  /** Worked out from the text if left out. */
  readTime: v.optional(minutes),
  /** Needless, since the file name is the slug; if given, it must agree. */
  slug: v.optional(text),
  takeaways: v.optional(v.array(text)),
  /** The free tools, guides and challenges that fit it. */
  tryIt: v.optional(v.array(v.strictObject({ ...link.entries, text: v.optional(text) }))),
  sources: v.optional(
    v.array(v.strictObject({ publisher: text, title: text, published: v.optional(text), href: externalUrl })),
  ),
  confirm,
});

export const summaryFields = ['title', 'category', 'date', 'excerpt', 'readTime', 'waiting'] as const;

/** Newest first. */
export const compare = (a: Article, b: Article) => b.date.localeCompare(a.date);

export const emptySections = (articles: Article[]) => (articles.length === 0 ? ['/blog', '/resources#articles'] : []);

export type Article = v.InferOutput<typeof schema> & MayWait;
export type ArticleSummary = Pick<Article, (typeof summaryFields)[number]> & { slug: string; dateText: string };
