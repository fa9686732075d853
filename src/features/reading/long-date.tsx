import { longDate } from '#domain/dates.ts';
import { useFormatted } from '#ui/use-formatted.ts';

export function LongDate({ date }: { date: string }) {
  return <time dateTime={date} {...useFormatted(date, longDate)} />;
}
