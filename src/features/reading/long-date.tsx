import { longDate } from '#domain/dates.ts';

export function LongDate({ date }: { date: string }) {
  return <time dateTime={date}>{longDate(date)}</time>;
}
