import * as v from 'valibot';
import { text, titledText } from './fields.ts';

export const schema = v.strictObject({
  allServices: text,
  contents: text,
  /** Over the folded sections. */
  inDetail: v.optional(text),
  illustration: text,
  needs: text,
  avoid: text,
  emergency: titledText,
});

export type ServiceLabels = v.InferOutput<typeof schema>;
