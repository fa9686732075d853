import { dayMs } from '../dates.ts';

export type Range = readonly [least: number, most: number];

/** A real YYYY-MM-DD. JavaScript alone would read 30 February as a day in March. */
export const isDay = (text: string) => new Date(text).toJSON()?.split('T')[0] === text && text.length === 10;

/** Mondays to Fridays after `today`, up to and including `deadline`. */
export function workingDaysUntil(deadline: string, today: string): number {
  const days = Math.max(0, (Date.parse(deadline) - Date.parse(today)) / dayMs);
  const weekday = new Date(today).getUTCDay();
  const oddDays = Array.from({ length: days % 7 }, (_, index) => (weekday + index + 1) % 7);
  return 5 * Math.floor(days / 7) + oddDays.filter((day) => day !== 0 && day !== 6).length;
}

export type DeadlineVerdict = 'passed' | 'tooSoon' | 'tight' | 'fits' | 'unestimated';

/** For one tester who starts on the next working day. */
export function judgeDeadline(deadline: string, today: string, days: Range | undefined): DeadlineVerdict {
  if (deadline < today) return 'passed';
  if (!days) return 'unestimated';
  const left = workingDaysUntil(deadline, today);
  if (left < days[0]) return 'tooSoon';
  return left < days[1] ? 'tight' : 'fits';
}
