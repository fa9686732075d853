import event from '#content/haunted-hex.ts';
import { Notice } from '#ui/notice.tsx';
import type { ShownStatus } from './use-event-status.ts';

const icons = { unknown: 'calendar', upcoming: 'hourglass', live: 'radio', ended: 'flag' } as const;

export function StatusNotice({ status }: { status: ShownStatus }) {
  const { title, text } = event.status[status];
  // What is said of a coming or a running event is about signing up for it.
  const needsForm = status === 'upcoming' || status === 'live';
  // The minimum height holds the longest message, so that nothing moves when it changes.
  return (
    <Notice
      role="status"
      tone="signal"
      icon={icons[status]}
      title={title}
      className="max-w-xl max-sm:min-h-28"
    >
      {needsForm && !event.register ? 'This site has no registration form for it.' : text}
    </Notice>
  );
}
