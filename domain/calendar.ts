import { createEvents, type EventAttributes } from 'ics';
import { dayMs } from './dates.ts';
import type { EventDates } from './event-dates.ts';

function dateOf(ms: number): [year: number, month: number, day: number] {
  const date = new Date(ms);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

/** Whole days, which no calendar shifts by its time zone. In iCalendar the end is the day after the last. */
export const allDay = ({ firstDay, lastDay }: EventDates) => ({
  start: dateOf(Date.parse(firstDay)),
  end: dateOf(Date.parse(lastDay) + dayMs),
});

/** An iCalendar file. Importing it again updates the events that have the same `uid`. */
export function calendarFile(maker: string, events: EventAttributes[]): string {
  const { error, value } = createEvents(events, { productId: maker });
  if (!value) throw error;
  return value;
}
