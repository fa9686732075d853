import { type KeyboardEvent, useRef } from 'react';
import { secondsLeft } from '#machines/game.ts';
import { type GameView, send } from './flow.ts';
import { BringBack, PausedButtons, StartAfresh } from './panel-buttons.tsx';
import { CompleteScreen, IdleScreen, PausedScreen } from './screens.tsx';
import { Bursts, ThreatButton } from './threat.tsx';
import { useAreaInView } from './use-area-in-view.ts';
import { usePauseKey } from './use-pause-key.ts';
import { usePlayFocus } from './use-play-focus.ts';

export function PlayArea({ game, note }: { game: GameView; note: string | undefined }) {
  const { actor, context, isIdle, isPlaying, isPaused, isComplete } = game;
  const { threats, scenario } = context;
  const area = useRef<HTMLElement>(null);
  usePlayFocus(area, game);
  useAreaInView(area, game);
  usePauseKey(game);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || !isPlaying) return;
    // A held key must not play the mission, nor Space scroll it away between two threats.
    const isOnArea = event.target === event.currentTarget;
    if ((event.repeat && event.key === 'Enter') || (isOnArea && event.key === ' ')) event.preventDefault();
    if (event.repeat) return;
    const threat = threats.find(({ key }) => key === event.key);
    if (threat) send({ type: 'neutralize', id: threat.id });
  }

  return (
    <div className="play-frame">
      <section
        ref={area}
        aria-label="Play area"
        tabIndex={-1}
        onKeyDown={onKeyDown}
        data-running={game.runningMission && true}
        data-crowded={threats.some(({ isTight }) => isTight) || undefined}
        className="play-area"
      >
        <div aria-hidden="true" className="radar-sweep" />
        {isPlaying && (
          <div
            key={context.seed}
            aria-hidden="true"
            className="time-bar"
            style={{ scale: `${secondsLeft(context) / scenario.duration} 1` }}
          />
        )}
        {threats.map((threat) => (
          <ThreatButton key={threat.id} threat={threat} isPaused={isPaused} />
        ))}
        <Bursts actor={actor} />
        <div role="status">{isPaused && <PausedScreen />}</div>
        {isComplete && <CompleteScreen context={context} />}
        {isIdle && <IdleScreen note={note} />}
      </section>
      {/* Outside the region, whose buttons are all threats. */}
      <div className="panel-buttons">
        {isPaused && <PausedButtons />}
        {isIdle && context.isChallenge && <StartAfresh />}
        {(isPaused || isIdle) && <BringBack discarded={context.discarded} />}
      </div>
    </div>
  );
}
