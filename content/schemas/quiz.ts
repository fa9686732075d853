import * as v from 'valibot';
import { heading, icon, link, pageMeta, text, titledText } from './fields.ts';

const options = v.pipe(
  v.array(text),
  v.length(4, 'A question has exactly four options.'),
  v.checkItems((option, index, all) => all.indexOf(option) === index, 'This option is there twice.'),
);

const question = v.strictObject({
  topic: text,
  question: text,
  /** The message, prompt or screen that the question is about. */
  exhibit: v.optional(v.strictObject({ icon, from: text, text, isCode: v.optional(v.boolean()) })),
  options,
  correct: v.picklist([0, 1, 2, 3], ({ received }) => `${received} is not an option. Count from 0: the first is 0, the last is 3.`),
  explanation: text,
  readNext: v.optional(link),
});

export const schema = v.strictObject({
  meta: pageMeta,
  heading,
  challenge: titledText,
  whenEmpty: text,
  questions: v.array(question),
});

export const emptySections = ({ questions }: Quiz) => (questions.length === 0 ? ['/cyber-quiz'] : []);

export type Quiz = v.InferOutput<typeof schema>;
export type Question = v.InferOutput<typeof question>;
