import { type CSSProperties, memo, useState } from 'react';
import { useEmitted } from '#flows/use-emitted.ts';
import type { ActiveThreat } from '#machines/game.ts';
import { toneText } from '#ui/badge.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { type GameView, send } from './flow.ts';

const position = ({ x, y, stray }: ActiveThreat) =>
  ({ '--x': `${x}%`, '--y': `${y}%`, '--stray-x': stray.x, '--stray-y': stray.y }) as CSSProperties;

interface ThreatButtonProps {
  threat: ActiveThreat;
  isPaused: boolean;
}

export const ThreatButton = memo(function ThreatButton({ threat, isPaused }: ThreatButtonProps) {
  const { name, icon, color, points } = threat.kind;
  return (
    <button
      type="button"
      aria-label={`${name}, ${points} points`}
      aria-keyshortcuts={threat.key}
      aria-disabled={isPaused}
      data-on-touch
      tabIndex={isPaused ? -1 : undefined}
      onClick={() => send({ type: 'neutralize', id: threat.id })}
      style={position(threat)}
      className={cx('threat', toneText[color])}
    >
      <span className="threat-disc">
        <Icon name={icon} className="size-[45%]" />
        {threat.key && <span aria-hidden="true" data-key={threat.key} className="keycap threat-key" />}
      </span>
      <span className="threat-name">{name}</span>
    </button>
  );
});

/** The flourish where a threat was. */
export function Bursts({ actor }: Pick<GameView, 'actor'>) {
  const [bursts, setBursts] = useState<ActiveThreat[]>([]);
  useEmitted(actor, (event) =>
    setBursts((shown) => (event.type === 'threat.neutralized' ? [...shown, event.threat] : [])),
  );
  const remove = (threat: ActiveThreat) => setBursts((shown) => shown.filter((other) => other !== threat));
  return bursts.map((threat) => <Burst key={threat.id} threat={threat} onEnd={() => remove(threat)} />);
}

function Burst({ threat, onEnd }: { threat: ActiveThreat; onEnd: () => void }) {
  return (
    <span
      aria-hidden="true"
      style={position(threat)}
      className={cx('threat pointer-events-none', toneText[threat.kind.color])}
    >
      <span className="burst">
        <span onAnimationEnd={onEnd} data-points={threat.kind.points} className="burst-points" />
      </span>
    </span>
  );
}
