import * as v from 'valibot';
import { confirm, heading, sample, text } from './fields.ts';
import { note } from './service-sections.ts';

export const schema = v.strictObject({
  /** For a service that has no questions of its own. Otherwise these join its list. */
  heading,
  items: v.array(
    v.strictObject({
      question: text,
      answer: text,
      /** Follows the answer: your own terms, which can be a `sample` while the answer is not. */
      note,
      /** The files of the services whose pages show it. Without this, all do. */
      services: v.optional(v.array(text)),
      sample,
      confirm,
    }),
  ),
});

export type BuyerQuestions = v.InferOutput<typeof schema>;
