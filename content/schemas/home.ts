import * as v from 'valibot';
import { callToAction, confirm, heading, href, image, link, linkCard, pageMeta, sample, text } from './fields.ts';

const terminalLine = v.strictObject({
  delayMs: v.pipe(v.number(), v.minValue(0)),
  kind: v.picklist(['command', 'step', 'critical', 'high', 'success']),
  text,
  result: v.optional(text),
});

const counter = v.strictObject({
  target: v.pipe(v.number('Write a number, without quotes.'), v.minValue(0)),
  prefix: v.optional(text),
  suffix: v.optional(text),
  label: text,
  confirm,
});

const partner = v.strictObject({
  name: text,
  /** A logo under public/. Without one, a mark is drawn from the name. */
  image: v.optional(image),
  sample,
});

export const schema = v.strictObject({
  meta: pageMeta,
  hero: v.strictObject({ eyebrow: text, lead: text, actions: v.array(link) }),
  terminal: v.array(terminalLine),
  /** Below the hero: a next step for each kind of visitor. */
  needs: v.optional(v.array(v.strictObject({ title: text, ...link.entries }))),
  counters: v.array(counter),
  services: v.strictObject({ heading, cards: v.array(linkCard) }),
  report: v.strictObject({
    heading,
    action: v.optional(link),
    finding: v.strictObject({ id: text, weakness: text, title: text, request: text, response: text, impact: text, fix: text }),
  }),
  reasons: v.strictObject({
    heading,
    items: v.array(v.strictObject({ figure: text, title: text, text, label: text, href })),
  }),
  practice: v.strictObject({ heading, items: v.array(linkCard) }),
  partners: v.strictObject({ heading, logos: v.array(partner) }),
  closing: callToAction,
});

export type Home = v.InferOutput<typeof schema>;
