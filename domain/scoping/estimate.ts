import { counted } from '../wording.ts';
import { apiTargets, mobileApi, sharedApi } from './app-api.ts';
import type { Range } from './deadline.ts';
import {
  type Answers,
  asksEnvironment,
  chosenTargets,
  isNone,
  type Questionnaire,
  type Target,
} from './questionnaire.ts';

/** The `days` of `content/scoping.ts`, whose schema makes sure that no target or size lacks a range. */
export interface DayFigures {
  planning: Range;
  targets: Record<string, Range>;
  sizes: Record<string, Range[]>;
  production: Range;
  reportingPercent: number;
  retestPercent?: number;
}

export type LineLabels = Record<'planning' | 'production' | 'eitherEnvironment' | 'reporting', string>;

interface Line {
  label: string;
  days: Range;
  /** Why this line is less sure than the others. */
  doubt?: 'unknown' | 'largest';
}

export interface Estimate {
  lines: Line[];
  total: Range;
  /** It comes after the report and the client's fixes, so it is no part of the total or of the deadline. */
  retest?: Range;
}

const none: Range = [0, 0];

const sumOf = (lines: Line[]) =>
  lines.reduce<Range>(([least, most], { days }) => [least + days[0], most + days[1]], none);

/** Rounded up to half a day, and at least one day. */
function shareOf(lines: Line[], percent: number): Range {
  const share = (days: number) => Math.max(1, Math.ceil((2 * days * percent) / 100) / 2);
  const [least, most] = sumOf(lines);
  return [share(least), share(most)];
}

interface Sizing {
  questionnaire: Questionnaire;
  answers: Answers;
  figures: DayFigures;
}

/** The fewest days that anything of a target takes, beside its groundwork. */
function leastOfSomething({ sizes }: Target, figures: DayFigures): number {
  const smallest = sizes.flatMap(
    ({ id, options }) => figures.sizes[id]?.[options.findIndex((size) => !isNone(size))]?.[0] ?? [],
  );
  return smallest.length > 0 ? Math.min(...smallest) : 0;
}

function linesOf(target: Target, { questionnaire, answers, figures }: Sizing): Line[] {
  const sizes = target.sizes.map(({ id, label, options }): Line => {
    const [answer = ''] = answers[id] ?? [];
    const ranges = figures.sizes[id] ?? [];
    const named = (size: string) => `${target.label}, ${label.toLowerCase()}: ${size}`;
    const days = ranges[options.indexOf(answer)];
    const isOpenEnded = answer === options.at(-1) && /\d/.test(answer);
    if (days) return { label: named(answer), days, ...(isOpenEnded && { doubt: 'largest' }) };
    const [smallest = none, largest = none] = [ranges[0], ranges.at(-1)];
    return { label: named(questionnaire.unknown), days: [smallest[0], largest[1]], doubt: 'unknown' };
  });
  // "I don't know" cannot mean "none" when nothing else of the target is known to be there.
  const vague = sumOf(sizes)[0] === 0 && sizes.find(({ doubt }) => doubt === 'unknown');
  if (vague) vague.days = [Math.min(leastOfSomething(target, figures), vague.days[1]), vague.days[1]];
  return [{ label: `${target.label}: groundwork`, days: figures.targets[target.id] ?? none }, ...sizes];
}

/** A web app and its own API are one piece of work, which takes as long as the larger of the two. */
function apiLines(api: Target, web: Target, sizing: Sizing): Line[] {
  const lines = linesOf(api, sizing);
  const [whose] = sizing.answers[sharedApi.id] ?? [];
  if (whose === 'separate') return lines;
  const [alone, covered] = [sumOf(lines), sumOf(linesOf(web, sizing))];
  const least = Math.max(0, alone[0] - covered[0]);
  const doubt = lines.find(({ doubt }) => doubt)?.doubt;
  if (whose !== 'own')
    return [
      {
        label: `${api.label}: the web app’s own, or separate`,
        days: [least, alone[1]],
        doubt: doubt ?? 'unknown',
      },
    ];
  const label = `${api.label}: the web app’s own, so only what it takes beyond the web app’s days`;
  return [{ label, days: [least, Math.max(least, alone[1] - covered[1])], ...(doubt && { doubt }) }];
}

function targetLines(sizing: Sizing): Line[] {
  const { questionnaire, answers } = sizing;
  const chosen = chosenTargets(questionnaire, answers);
  const api = questionnaire.targets.find(({ id }) => id === apiTargets.api);
  const web = chosen.find(({ id }) => id === apiTargets.web);
  const mayBringApi = api && !chosen.includes(api) && answers[mobileApi.id]?.[0] === 'unknown';
  return chosen.flatMap((target): Line[] => {
    if (target === api && web) return apiLines(api, web, sizing);
    if (target.id !== apiTargets.mobile || !mayBringApi) return linesOf(target, sizing);
    const [, most] = sumOf(linesOf(api, { ...sizing, answers: {} }));
    const label = `${target.label}, its API: ${questionnaire.unknown}`;
    return [...linesOf(target, sizing), { label, days: [0, most], doubt: 'unknown' }];
  });
}

function environmentLines(answers: Answers, { production }: DayFigures, labels: LineLabels): Line[] {
  const [environment] = answers.environment ?? [];
  if (environment === 'staging') return [];
  if (environment === 'production') return [{ label: labels.production, days: production }];
  return [{ label: labels.eitherEnvironment, days: [0, production[1]], doubt: 'unknown' }];
}

/** Tester-days, with their working. A size that is not known spans every size. */
export function estimate(
  questionnaire: Questionnaire & { lines: LineLabels },
  answers: Answers,
  figures: DayFigures,
): Estimate {
  const labels = questionnaire.lines;
  const testing = targetLines({ questionnaire, answers, figures });
  const work = [
    { label: labels.planning, days: figures.planning },
    ...testing,
    ...(asksEnvironment(questionnaire, answers) ? environmentLines(answers, figures, labels) : []),
  ];
  const { reportingPercent, retestPercent } = figures;
  const reporting: Line = {
    label: `${labels.reporting}: ${reportingPercent}% of the above, rounded up, at least 1`,
    days: shareOf(work, reportingPercent),
  };
  const lines = [...work, reporting];
  return {
    lines,
    total: sumOf(lines),
    ...(retestPercent !== undefined && { retest: shareOf(testing, retestPercent) }),
  };
}

export const rangeText = ([least, most]: Range) => (least === most ? `${least}` : `${least} to ${most}`);

export const daysText = (days: Range) =>
  days[0] === days[1] ? counted(days[0], 'day') : `${rangeText(days)} days`;
