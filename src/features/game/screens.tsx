import type { ReactNode } from 'react';
import content from '#content/game.ts';
import type { IconName } from '#content/schemas/fields.ts';
import { rankOf } from '#domain/game/ranks.ts';
import type { GameContext } from '#machines/game.ts';
import { toneText } from '#ui/badge.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';

function Screen({ icon, className, children }: { icon: IconName; className?: string; children: ReactNode }) {
  return (
    <div
      className={cx(
        'absolute inset-0 flex flex-col items-center justify-center gap-3 p-5 text-center [@media(height<22rem)]:gap-1 [@media(height<22rem)]:py-1',
        className,
      )}
    >
      <span className="threat-disc mb-2 text-signal [--disc:4rem] [@container(height<25rem)]:hidden">
        <Icon name={icon} className="size-7" />
      </span>
      {children}
    </div>
  );
}

const blipPlaces = [
  'top-[14%] left-[13%]',
  'top-[18%] right-[16%]',
  'bottom-[17%] left-[9%]',
  'right-[11%] bottom-[21%]',
];

export function IdleScreen({ note }: { note: string | undefined }) {
  const blips = content.scenarios.flatMap(({ threats }, index) => threats[index % threats.length] ?? []);
  return (
    <Screen icon="radar">
      {blips.slice(0, blipPlaces.length).map(({ icon, color }, index) => (
        <span key={blipPlaces[index]} className={cx('blip', blipPlaces[index], toneText[color])}>
          <Icon name={icon} />
        </span>
      ))}
      <h2 className="type-heading">Ready for your mission?</h2>
      <p className="max-w-md text-muted text-sm sm:text-base [@media(height<28rem)]:max-w-none [@media(height<22rem)]:hidden [@media(height<28rem)]:text-sm">
        {content.heading.lead}
      </p>
      {note && <p className="font-mono text-[0.8125rem] text-signal leading-snug">{note}</p>}
    </Screen>
  );
}

/** Hides the threats, so that a pause gives no time to aim. */
export function PausedScreen() {
  return (
    <Screen icon="pause" className="dot-field justify-end! bg-panel pb-[49cqh]!">
      <p className="type-heading">Paused</p>
      <p className="text-base text-muted">The clock has stopped. Resume when you are ready.</p>
    </Screen>
  );
}

export function CompleteScreen({ context: { score, scenario } }: { context: GameContext }) {
  return (
    <Screen icon="award">
      <p className="type-label text-muted">{scenario.name}</p>
      <h2 tabIndex={-1} aria-describedby="final-rank" className="type-heading">
        Mission Complete! <span className="block text-signal">{`Final Score: ${score}`}</span>
      </h2>
      <p id="final-rank" className="text-lg">{`Rank: ${rankOf(score).name}`}</p>
      <p className="flex items-center gap-2 text-muted text-sm">
        <Icon name="arrow-down" className="size-4" />
        Your debrief is below
      </p>
    </Screen>
  );
}
