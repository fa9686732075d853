import * as v from 'valibot';
import { confirm, distinctBy, fillsOnly, heading, icon, link, onlyTheseBlanks, pageMeta, sample, text, titledText } from './fields.ts';

const facts = ['date', 'left', 'least', 'most'];
const withFacts = v.pipe(text, v.check((template) => fillsOnly(facts, template), onlyTheseBlanks(facts)));
const verdict = v.strictObject({ title: withFacts, text: withFacts });

const option = v.strictObject({
  id: text,
  label: text,
  hint: v.optional(text),
  /** Ticking it unticks the others, as with "None of these". */
  alone: v.optional(v.boolean()),
  /** Said as soon as it is chosen, and again in the brief. */
  notice: v.optional(v.strictObject({ ...titledText.entries, confirm })),
});

/** `label` names the answer in the brief. */
const asked = { ask: text, label: text, hint: v.optional(text) };
const choice = v.strictObject({ ...asked, options: distinctBy(option, 'id', 'An earlier option has the same id.') });

const size = v.strictObject({
  id: text,
  ...asked,
  /** From the smallest to the largest. "I don’t know" is added. A target whose every size is "None" is refused. */
  options: v.pipe(v.array(text), v.minLength(1, 'Give at least one size.')),
});

const target = v.strictObject({
  /** With `web`, `api` and `mobile`, the visitor is also asked whose API it is. */
  id: text,
  label: text,
  hint: text,
  icon,
  sizeTitle: text,
  sizes: v.array(size),
  /** Whether to ask "production or staging". */
  hasStaging: v.optional(v.boolean()),
  /** The files of the services that can test it, best first. */
  services: v.array(text),
  prepare: v.array(text),
});

const halfDays = v.pipe(v.number(), v.minValue(0), v.multipleOf(0.5, 'Write whole or half days, such as 1.5.'));
const range = v.pipe(
  v.strictTuple([halfDays, halfDays]),
  v.check(([least, most]) => least <= most, 'Write the smaller figure first.'),
);
const risingRanges = v.pipe(
  v.array(range),
  v.checkItems(([least, most], index, all) => {
    const [leastBefore, mostBefore] = all[index - 1] ?? [0, 0];
    return least >= leastBefore && most >= mostBefore;
  }, 'A larger size cannot take fewer days than the one before it.'),
);

/** Tester-days, each as [least, most]. */
const days = v.strictObject({
  planning: range,
  /** By target: the work that does not depend on its size. */
  targets: v.record(text, range),
  /** By size question: one range for each of its options. */
  sizes: v.record(text, risingRanges),
  /** The extra care that a live system takes. */
  production: range,
  /** Writing and reviewing the report, as a percentage of all the other days. It is at least one day. */
  reportingPercent: v.pipe(v.number(), v.minValue(0)),
  /** Checking the client's fixes, as a percentage of the targets' days. Without it, the brief gives no figure. */
  retestPercent: v.optional(v.pipe(v.number(), v.minValue(0))),
  sample,
  confirm,
});

const texts = <const Name extends string>(...names: Name[]) => v.strictObject(v.entriesFromList(names, text));

const fields = v.strictObject({
  meta: pageMeta,
  hero: heading,
  why: choice,
  incident: v.strictObject({ label: text, hint: text, ...titledText.entries, action: link }),
  rules: choice,
  what: v.strictObject(asked),
  targets: distinctBy(target, 'id', 'An earlier target has the same id.'),
  unknown: text,
  environment: v.strictObject({ ...asked, staging: titledText, production: titledText }),
  deadline: v.strictObject({ ...asked, field: text, none: text }),
  excluded: choice,
  note: v.strictObject(asked),
  /** `slug` is the service's file. A link from its page chooses the target `startsWith`. */
  services: v.array(v.strictObject({ slug: text, startsWith: text, why: text, receive: v.array(text) })),
  prepare: v.array(text),
  receive: v.array(text),
  days: v.optional(days),
  lines: texts('planning', 'production', 'eitherEnvironment', 'reporting'),
  deadlineVerdicts: v.strictObject({
    passed: verdict,
    tooSoon: verdict,
    tight: verdict,
    fits: verdict,
    unestimated: verdict,
  }),
  brief: texts(
    'title',
    'services',
    'days',
    'daysNote',
    'sampleNote',
    'unknownNote',
    'largestNote',
    'withoutDays',
    'prepare',
    'receive',
    'answers',
  ),
  send: texts('title', 'text', 'message', 'changed'),
  withoutScript: v.strictObject({ ...titledText.entries, action: link }),
  confirm,
});

export type Scoping = v.InferOutput<typeof fields>;

function withoutFigures({ targets, days }: Scoping): string[] {
  if (!days) return [];
  return targets.flatMap(({ id, sizes }) => [
    ...(days.targets[id] ? [] : [`days.targets.${id}`]),
    ...sizes.flatMap(({ id, options }) => (days.sizes[id]?.length === options.length ? [] : [`days.sizes.${id}`])),
  ]);
}

export const schema = v.pipe(
  fields,
  v.check(
    (scoping) => withoutFigures(scoping).length === 0,
    ({ input }) => `Give a range of days for each target and each size: see ${withoutFigures(input).join(', ')}.`,
  ),
);
