import * as v from 'valibot';
import { confirm, heading, icon, link, point, sample, text } from './fields.ts';
import { severity } from './service-figures.ts';

const step = v.strictObject({ title: text, text, note: v.optional(text) });

export const note = v.optional(v.strictObject({ text, sample, confirm }));

const layout = <const Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.strictObject({
    kind: v.literal(kind),
    /** The section's anchor, as in /services/devsecops#process. */
    id: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, 'Use a-z, 0-9 and hyphens only.')),
    ...heading.entries,
    /** Without it, the `eyebrow` is the heading. */
    title: v.optional(text),
    /** For detail that few readers need: it waits under its `eyebrow`, after the other sections. */
    folded: v.optional(v.boolean()),
    /** A remark beside the heading, such as how long the work takes. */
    note,
    link: v.optional(link),
    confirm,
    ...fields,
  });

/** One section of a service's page. It vanishes when `items` is empty. */
export const section = v.variant(
  'kind',
  [
    layout('columns', { items: v.array(point) }),
    layout('rows', { items: v.array(point) }),
    layout('cards', { items: v.array(v.strictObject({ icon, title: text, text, points: v.optional(v.array(text)) })) }),
    layout('catalogue', { items: v.array(v.strictObject({ code: v.optional(text), title: text, text })) }),
    layout('chips', { items: v.array(v.strictObject({ title: text, names: v.array(text) })) }),
    layout('teams', {
      items: v.array(
        v.strictObject({ colour: v.picklist(['red', 'blue', 'purple'], 'Write red, blue or purple.'), title: text, text }),
      ),
    }),
    layout('timeline', { items: v.array(step) }),
    layout('phases', { items: v.array(step) }),
    v.pipe(
      layout('table', { columns: v.array(text), items: v.array(v.array(text)) }),
      v.check(
        ({ columns, items }) => items.every((row) => row.length === columns.length),
        'Give each row of the table one cell for each column.',
      ),
    ),
    layout('excerpt', {
      reference: text,
      severity,
      subject: text,
      items: v.array(v.strictObject({ label: text, text, isCode: v.optional(v.boolean()) })),
    }),
    layout('first-hour', {
      /** Official channels, offered before our own emergency line. */
      helplines: v.optional(v.array(link)),
      items: v.array(step),
      avoid: v.array(text),
    }),
    layout('handover', { items: v.array(point), needs: v.array(text) }),
    layout('questions', { items: v.array(v.strictObject({ question: text, answer: text, note, sample, confirm })) }),
  ],
  ({ expected }) => `The kind of section must be one of ${expected}.`,
);

export type ServiceSection = v.InferOutput<typeof section>;
export type SectionOf<Kind extends ServiceSection['kind']> = Extract<ServiceSection, { kind: Kind }>;
