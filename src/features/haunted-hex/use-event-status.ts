import { type EventDates, type EventStatus, eventStatus } from '#domain/event-dates.ts';
import { useClock } from '#ui/browser/use-clock.ts';

export type ShownStatus = EventStatus | 'unknown';

export const useEventStatus = (dates: EventDates): ShownStatus =>
  useClock((now) => eventStatus(dates, now)) ?? 'unknown';
