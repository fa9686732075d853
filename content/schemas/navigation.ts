import * as v from 'valibot';
import { href, link, text } from './fields.ts';

/** Links of one `group` stand together, under that heading. */
const menuLink = v.strictObject({ ...link.entries, group: v.optional(text) });

export const schema = v.strictObject({
  main: v.array(link),
  more: v.array(menuLink),
  footer: v.array(v.strictObject({ title: text, links: v.array(link) })),
  redirects: v.array(
    v.strictObject({
      from: v.pipe(v.string(), v.regex(/^(\/[\w.-]+)+$/, 'Write a path such as /old-page.')),
      href,
      permanent: v.boolean(),
    }),
  ),
});

export type MenuLink = v.InferOutput<typeof menuLink>;
export type Navigation = v.InferOutput<typeof schema>;
