import { longDate } from '../dates.ts';
import { counted, fill } from '../wording.ts';
import { ticksThatCount } from './answers.ts';
import { apiLeftOut, mobileApi } from './app-api.ts';
import { type DeadlineVerdict, isDay, judgeDeadline, type Range, workingDaysUntil } from './deadline.ts';
import {
  type DayFigures,
  daysText,
  type Estimate,
  estimate,
  type LineLabels,
  rangeText,
} from './estimate.ts';
import {
  type Answers,
  chosenOptions,
  chosenTargets,
  type Note,
  type Question,
  type Questionnaire,
  servicesFor,
  stepsFor,
} from './questionnaire.ts';

type Headings = 'title' | 'services' | 'days' | 'prepare' | 'receive' | 'answers';
type Remarks = 'daysNote' | 'sampleNote' | 'unknownNote' | 'largestNote' | 'withoutDays';

/** What a brief is made from: `content/scoping.ts`. */
export interface BriefContent extends Questionnaire {
  prepare: string[];
  receive: string[];
  days?: DayFigures & { sample?: boolean };
  lines: LineLabels;
  deadlineVerdicts: Record<DeadlineVerdict, Note>;
  brief: Record<Headings | Remarks, string>;
}

export function fittingServices(questionnaire: Questionnaire, answers: Answers) {
  const targets = chosenTargets(questionnaire, answers);
  return questionnaire.services.flatMap(({ slug, why, receive }) => {
    const covers = targets
      .filter((target) => servicesFor(questionnaire, answers, target).includes(slug))
      .map(({ label }) => label);
    return covers.length > 0
      ? [{ slug, name: questionnaire.names?.[slug] ?? slug, covers, why, receive }]
      : [];
  });
}

function answerText(question: Question, answers: Answers): string {
  const [value = ''] = answers[question.id] ?? [];
  if (question.kind === 'text') return value.trim();
  if (question.kind === 'date' && isDay(value)) return longDate(value);
  return ticksThatCount(question, answers)
    .map(({ label }) => label)
    .join('; ');
}

/** "Its API" becomes "its API". */
const inMidSentence = (label: string) => label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());

/** Each answer that applies, with the step where it can be changed. */
function answerRows(content: Questionnaire, answers: Answers) {
  return stepsFor(content, answers)
    .flatMap(({ id, target, questions }) =>
      questions.map((question) => ({
        step: id,
        label: target ? `${target.label}, ${inMidSentence(question.label)}` : question.label,
        answer: answerText(question, answers),
      })),
    )
    .filter(({ answer }) => answer);
}

const workingDays = (count: number) => counted(count, 'working day');

function deadlineNote(content: BriefContent, answers: Answers, today: string, days: Range | undefined) {
  const [deadline = ''] = answers.deadline ?? [];
  if (!isDay(deadline) || !today) return undefined;
  const verdict = judgeDeadline(deadline, today, days);
  const [least, most] = days ?? [0, 0];
  const facts = {
    date: longDate(deadline),
    left: workingDays(workingDaysUntil(deadline, today)),
    least: workingDays(least),
    most: workingDays(most),
  };
  const { title, text } = content.deadlineVerdicts[verdict];
  return { verdict, title: fill(title, facts), text: fill(text, facts) };
}

function noticesOf(content: Questionnaire, answers: Answers): Note[] {
  return stepsFor(content, answers)
    .flatMap(({ questions }) => questions)
    .flatMap((question) =>
      question.id === mobileApi.id && !answers[question.id]
        ? apiLeftOut
        : chosenOptions(question, answers).flatMap(({ notice }) => notice ?? []),
    );
}

/** It promises no retest, and gives no figure that the owner has not. */
function retestLine(days: Estimate | undefined): string {
  const ask = 'Ask whether the proposal includes one.';
  if (!days) return `A retest checks your fixes after the report. ${ask}`;
  return days.retest
    ? `A retest after your fixes takes ${daysText(days.retest)} more, not counted in the total. ${ask}`
    : `A retest after your fixes is not counted in the total. ${ask}`;
}

const oncePerTarget = 'Each target is counted once, however many services are listed for it.';
const distinct = (items: string[]) => [...new Set(items)];

export function briefOf(content: BriefContent, answers: Answers, today: string) {
  const services = fittingServices(content, answers);
  const targets = chosenTargets(content, answers);
  const days = content.days && estimate(content, answers, content.days);
  const hasDoubt = (kind: string) => days?.lines.some(({ doubt }) => doubt === kind);
  const sharesTarget = targets.some((target) => servicesFor(content, answers, target).length > 1);
  const { daysNote, sampleNote, unknownNote, largestNote, withoutDays } = content.brief;
  return {
    date: today && longDate(today),
    notices: noticesOf(content, answers),
    deadline: deadlineNote(content, answers, today, days?.total),
    services,
    days,
    retest: retestLine(days),
    remarks: [
      days ? daysNote : withoutDays,
      ...(content.days?.sample ? [sampleNote] : []),
      ...(hasDoubt('unknown') ? [unknownNote] : []),
      ...(hasDoubt('largest') ? [largestNote] : []),
      ...(days && sharesTarget ? [oncePerTarget] : []),
    ],
    prepare: distinct([...content.prepare, ...targets.flatMap(({ prepare }) => prepare)]),
    receive: distinct([...content.receive, ...services.flatMap(({ receive }) => receive)]),
    answers: answerRows(content, answers),
  };
}

export type Brief = ReturnType<typeof briefOf>;

/** What a brief needs once it has left the site. */
export interface Letterhead {
  title: string;
  company: string;
  address: string;
}

/** Its date, and where it was made. */
export const dateline = ({ date }: Brief, { company, address }: Letterhead) =>
  [date, company, address].filter(Boolean).join(' · ');

/** The whole brief as plain text, to copy or to mail. */
export function briefText(brief: Brief, headings: Record<Headings, string>, letterhead: Letterhead): string {
  const { notices, deadline, services, days, remarks } = brief;
  const part = (heading: string, items: string[]) =>
    items.length > 0
      ? [[heading, ...items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`)].join('\n')]
      : [];
  const working = days ? [...days.lines, { label: 'Total', days: days.total }] : [];
  return [
    `${letterhead.title}\n${dateline(brief, letterhead)}`,
    ...part(
      headings.answers,
      brief.answers.map(({ label, answer }) => `${label}: ${answer}`),
    ),
    ...[...notices, ...(deadline ? [deadline] : [])].map(({ title, text }) => `${title} ${text}`),
    ...part(
      headings.services,
      services.map(({ name, covers, why }) => `${name} (${covers.join(', ')}): ${why}`),
    ),
    ...part(
      headings.days,
      working.map(({ label, days }) => `${label} = ${rangeText(days)}`),
    ),
    remarks.join(' '),
    brief.retest,
    ...part(headings.prepare, brief.prepare),
    ...part(headings.receive, brief.receive),
  ].join('\n\n');
}
