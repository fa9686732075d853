import * as v from 'valibot';
import { heading, icon, text, titledText } from './fields.ts';

const tool = v.strictObject({
  /** Without these two, its tab has the name and the icon of its page, from tool-pages.ts. */
  name: v.optional(text),
  icon: v.optional(icon),
  /** Where the work is done, under the name in the list of tools. */
  runs: text,
  title: text,
  intro: text,
  note: text,
});

const check = v.strictObject({
  ...tool.entries,
  /** What it looks at, shown until there is a report. */
  points: v.array(titledText),
});

export const schema = v.strictObject({
  heading,
  tools: v.strictObject({
    password: tool,
    ssl: check,
    headers: check,
    email: check,
    'base64-encode': tool,
    'base64-decode': tool,
  }),
  /** Ends every report. */
  handOver: v.strictObject({ title: text, text, button: text }),
  /** Shown in a build made with LIVE_CHECKS=off. */
  liveChecksOff: v.strictObject({ runs: text, headersRuns: text, title: text, text }),
});

export type Tools = v.InferOutput<typeof schema>;
export type ToolId = keyof Tools['tools'];
