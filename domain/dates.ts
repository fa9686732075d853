// Not Intl.DateTimeFormat, whose first use blocks a phone for over 100 ms while a page hydrates.
const months = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

/** The day, in UTC, of a YYYY-MM-DD date or of milliseconds since 1970. */
export function calendarDay(when: string | number) {
  const date = new Date(when);
  return {
    day: date.getUTCDate(),
    month: months[date.getUTCMonth()],
    year: date.getUTCFullYear(),
  };
}

/** "4 March 2025" */
export function longDate(when: string | number): string {
  const { day, month, year } = calendarDay(when);
  return `${day} ${month} ${year}`;
}
