import * as v from 'valibot';
import { distinctBy, heading, icon, pageMeta, text, titledText } from './fields.ts';

const wholeNumber = (least: number, most: number, unit: string) => {
  const message = `Write a whole number of ${unit} from ${least} to ${most}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
};

const threat = v.strictObject({
  name: text,
  icon,
  points: wholeNumber(1, 999, 'points'),
  color: v.picklist(['critical', 'high', 'medium', 'info'], 'Choose critical, high, medium or info.'),
  /** The first threat's speed is the time between two spawns of its scenario. */
  speed: wholeNumber(500, 5000, 'milliseconds'),
  what: text,
  defence: text,
});

const scenario = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/, 'The id goes into links: use a-z, 0-9 and hyphens only.')),
  name: text,
  description: text,
  icon,
  duration: wholeNumber(20, 300, 'seconds'),
  difficulty: v.picklist(['Easy', 'Medium', 'Hard'], 'Choose Easy, Medium or Hard.'),
  threats: v.pipe(
    distinctBy(threat, 'name', 'Another threat of this scenario has this name.'),
    v.minLength(1, 'A scenario needs at least one threat.'),
  ),
});

export const schema = v.strictObject({
  meta: pageMeta,
  heading,
  howToPlay: v.array(text),
  scenariosHeading: heading,
  challenge: titledText,
  whenEmpty: text,
  scenarios: distinctBy(scenario, 'id', 'Another scenario has this id.'),
});

export const emptySections = ({ scenarios }: Game) => (scenarios.length === 0 ? ['/cyber-game'] : []);

export type Game = v.InferOutput<typeof schema>;
export type Scenario = v.InferOutput<typeof scenario>;
export type Threat = v.InferOutput<typeof threat>;
