import * as v from 'valibot';
import { text } from './fields.ts';

export const mayBeEmptyFolder = true;

/** A file has the name of its situation, or is any-trouble.ts or no-trouble.ts. Any other is passed over. */
export const schema = v.array(text);

export type Sayings = v.InferOutput<typeof schema>;
