import * as v from 'valibot';
import { bilingual, bilingualLink, type InLanguage } from './bilingual.ts';
import { textNames } from './emergency-companion.ts';
import { safetyStep } from './emergency-safety-steps.ts';
import { source } from './emergency-sources.ts';
import { answers, step } from './emergency-steps.ts';
import { confirm, icon } from './fields.ts';

const someOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.minLength(1, 'Give at least one.'));

const steps = v.pipe(
  v.strictObject({ minutes: someOf(step), hour: someOf(step), days: someOf(step) }),
  v.check((phases) => {
    const ids = Object.values(phases).flatMap((list) => list.map(({ id }) => id));
    return new Set(ids).size === ids.length;
  }, 'Two steps have the same id.'),
);

/** An option is a checkbox: its title is the answer, and its text and links show once it is ticked. */
const triageQuestion = v.strictObject({ question: bilingual, options: someOf(safetyStep) });

const situation = v.strictObject({
  /** Its place on /emergency, lowest first. */
  order: v.number('Write a number, without quotes.'),
  icon,
  /** In the visitor's own words. */
  title: bilingual,
  summary: bilingual,
  /** What a complaint calls it. */
  incident: bilingual,
  /** The one thing to do now. Keep it short: it must fit a phone's first screen. */
  now: v.strictObject({ title: bilingual, text: bilingual, links: v.array(bilingualLink), next: bilingual }),
  questions: v.array(v.keyof(answers)),
  /** Answers that go without asking here. */
  assumes: v.optional(answers),
  /** Questions that lead to advice or to another situation. */
  triage: v.optional(someOf(triageQuestion)),
  steps,
  avoid: someOf(bilingual),
  evidence: someOf(bilingual),
  deadlines: v.array(v.picklist(['certIn', 'bank', 'dpdp'])),
  texts: v.array(v.picklist(textNames)),
  sources: someOf(source),
  confirm,
});

export const mayBeEmptyFolder = true;

export const schema = v.pipe(
  situation,
  v.forward(
    v.check(({ steps, triage = [] }) => {
      const options = triage.flatMap(({ options }) => options);
      const all = [...Object.values(steps).flat(), ...options];
      return options.every((option) => all.filter(({ id }) => id === option.id).length === 1);
    }, 'An option has the same id as a step or another option.'),
    ['triage'],
  ),
);

export const summaryFields = ['icon', 'title', 'summary'] as const;

export const compare = (a: Situation, b: Situation) => a.order - b.order;

export type Situation = v.InferOutput<typeof schema>;
export type SituationText = InLanguage<Situation>;
export type SituationSummary = Pick<Situation, (typeof summaryFields)[number]> & { slug: string };
