import type { ReactNode } from 'react';
import { useBodyFlag } from './browser/use-body-flag.ts';
import { useEveryFinger } from './browser/use-every-finger.ts';

/** What is played with, and a side column to read. `play-toasts.css` keeps toasts off the first. */
export function PlayStage({ side, children }: { side?: ReactNode; children: ReactNode }) {
  useBodyFlag('data-play-stage');
  useEveryFinger();
  return (
    <div className="grid grid-cols-1 gap-5 lg:grid-cols-[minmax(0,1fr)_17rem]">
      <div>{children}</div>
      {side}
    </div>
  );
}
