import type { MayWait } from '#content/schemas/fields.ts';
import { longDate } from '#domain/dates.ts';
import { eventStatus } from '#domain/event-dates.ts';
import type { ContentProblem } from './content-error.ts';

interface Dated extends MayWait {
  title?: string;
  draft?: boolean;
  date?: string;
}

/** A build reads the content several times, and midnight must not come between them. */
export function stopTheClock() {
  process.env.CONTENT_READ_AT = String(Date.now());
}

/** Why the live edition leaves out an article or a page, if it does. */
export function whyWaiting(data: unknown): MayWait['waiting'] {
  const { draft, date } = data as Dated;
  if (draft) return 'draft';
  const now = Number(process.env.CONTENT_READ_AT ?? Date.now());
  return date && eventStatus({ firstDay: date, lastDay: date }, now) === 'upcoming' ? 'scheduled' : undefined;
}

/** What waits, and what will publish it. */
export function describeWaiting(entries: { file: string; data: unknown }[]): ContentProblem[] {
  return entries.map(({ file, data }) => {
    const { title, draft, date = '' } = data as Dated;
    const steps = [
      ...(draft ? ['after you delete its line "draft: true"'] : []),
      ...(whyWaiting({ date }) ? [`on or after ${longDate(date)}`] : []),
    ];
    return { file, message: `"${title}" appears with the first deploy ${steps.join(', and ')}.` };
  });
}
