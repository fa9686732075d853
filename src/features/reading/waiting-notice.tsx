import type { MayWait } from '#content/schemas/fields.ts';
import { Notice } from '#ui/notice.tsx';

/** Only an edition that is not live has such a page. */
export function WaitingNotice({ waiting, dateText }: MayWait & { dateText: string }) {
  if (!waiting) return null;
  return (
    <div className="page-width pt-6">
      <Notice tone="medium" title={waiting === 'draft' ? 'Draft' : `Scheduled for ${dateText}`}>
        This is not published yet. The live site leaves it out.
      </Notice>
    </div>
  );
}
