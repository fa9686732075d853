import { formatDay } from './dates.ts';

/** Whole days in Indian Standard Time, as YYYY-MM-DD. */
export interface EventDates {
  firstDay: string;
  lastDay: string;
}

export const ctfCalendar = '/haunted-hex.ics';

export type EventStatus = 'upcoming' | 'live' | 'ended';

/** `now` is in milliseconds since 1970, so the visitor's own time zone plays no part. */
export function eventStatus({ firstDay, lastDay }: EventDates, now: number): EventStatus {
  if (now < Date.parse(`${firstDay}T00:00:00.000+05:30`)) return 'upcoming';
  return now <= Date.parse(`${lastDay}T23:59:59.999+05:30`) ? 'live' : 'ended';
}

const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

function partsOf(isoDate: string) {
  const date = new Date(isoDate);
  const ordinal = new Intl.PluralRules('en', { type: 'ordinal' }).select(date.getUTCDate());
  return {
    day: `${date.getUTCDate()}${suffixes[ordinal] ?? 'th'}`,
    month: formatDay(isoDate, { month: 'long' }),
    year: date.getUTCFullYear(),
  };
}

/** "30th-31st October 2025": what both days share is said once. */
export function formatEventDates({ firstDay, lastDay }: EventDates): string {
  const [first, last] = [partsOf(firstDay), partsOf(lastDay)];
  const end = `${last.day} ${last.month} ${last.year}`;
  if (first.year !== last.year) return `${first.day} ${first.month} ${first.year} to ${end}`;
  if (first.month !== last.month) return `${first.day} ${first.month} to ${end}`;
  return first.day === last.day ? end : `${first.day}-${end}`;
}
