import type { ReactNode } from 'react';
import content from '#content/tools.ts';
import type { Progress } from '#machines/check.ts';
import { ArrowLink, Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Notice } from '#ui/notice.tsx';

const progressWords: Record<Progress, string> = {
  asking: 'This usually takes a moment.',
  slow: 'Still waiting for an answer. A check stops after ten seconds.',
  queued: 'Our checker is busy, so this one is waiting its turn. We will try again by ourselves.',
};

type UnderWayProps = { title: string; progress: Progress; onCancel?: () => void };

export function UnderWay({ title, progress, onCancel }: UnderWayProps) {
  return (
    <div>
      <div className="flex items-center justify-between gap-4">
        <p className="min-w-0 text-base [overflow-wrap:anywhere]">
          <span className="block font-semibold">{title}</span>
          <span className="text-muted">{progressWords[progress]}</span>
        </p>
        {onCancel && (
          <Button variant="secondary" size="small" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
      <div aria-hidden="true" className="mt-5 h-1 overflow-hidden rounded-full bg-line">
        <div className="check-sweep h-full w-1/3 rounded-full bg-signal" />
      </div>
    </div>
  );
}

type NoResultProps = { problem: string | undefined; onRetry: () => void; children?: ReactNode };

/** `children` are other ways on than to try again. */
export function NoResult({ problem, onRetry, children }: NoResultProps) {
  return (
    <Notice tone={problem ? 'critical' : 'info'} title={problem ? 'No result' : 'Check cancelled'}>
      <p className="[overflow-wrap:anywhere]">{problem}</p>
      <div className="mt-3 flex flex-wrap gap-2 print:hidden">
        <Button variant="secondary" size="small" onClick={onRetry}>
          <Icon name="refresh-cw" className="size-4" />
          Try again
        </Button>
        {children}
      </div>
    </Notice>
  );
}

export function SwitchedOff() {
  const { title, text } = content.liveChecksOff;
  return (
    <Notice tone="info" icon="cloud-off" title={title}>
      <p>{text}</p>
      <ArrowLink href="/security-assessment" className="mt-2">
        Free Security Assessment
      </ArrowLink>
    </Notice>
  );
}
