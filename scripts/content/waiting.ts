import type { MayWait } from '#content/schemas/fields.ts';
import { longDate } from '#domain/dates.ts';
import { eventStatus } from '#domain/event-dates.ts';
import { listProblems } from './content-error.ts';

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

/** A paragraph on what waits and what will publish it, if anything does. */
export function waitingNotice(entries: { file: string; data: unknown }[]): string | undefined {
  if (entries.length === 0) return undefined;
  const list = entries.map(({ file, data }) => {
    const { title, draft, date = '' } = data as Dated;
    const conditions = [
      ...(draft ? ['after you delete its line "draft: true"'] : []),
      ...(whyWaiting({ date }) ? [`on or after ${longDate(date)}`] : []),
    ];
    return { file, message: `"${title}" appears with the first deploy ${conditions.join(', and ')}.` };
  });
  return `Waiting, and left out of the live site, where nothing appears by itself:\n${listProblems(list)}`;
}
