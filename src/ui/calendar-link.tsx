import { cx } from './cx.ts';
import { Icon } from './icon.tsx';

/** Those of the events that had not ended when the site was built. The dev server has none. */
const calendarFiles: string[] = import.meta.env.CALENDAR_FILES ?? [];

export const hasCalendar = (href: string) => calendarFiles.includes(href);

interface CalendarLinkProps {
  href: string;
  /** Tells it from the page's other calendar links. */
  event: string;
  className?: string | undefined;
}

export function CalendarLink({ href, event, className }: CalendarLinkProps) {
  if (!hasCalendar(href)) return null;
  return (
    <a
      href={href}
      type="text/calendar"
      aria-label={`Add to calendar: ${event}`}
      className={cx(
        'inline-flex min-h-10 items-center gap-2 font-medium text-base text-link print:hidden',
        className,
      )}
    >
      <Icon name="calendar-plus" className="size-4" />
      Add to calendar
    </a>
  );
}
