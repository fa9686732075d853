import type { GameContext } from '#machines/game.ts';
import { afterRender, showAnswer } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { send } from './flow.ts';
import { bringIntoView } from './use-area-in-view.ts';

function changeMission(type: 'startAfresh' | 'undo') {
  send({ type });
  showAnswer(() => document.querySelector<HTMLElement>('#resume, .play-area h2'));
  afterRender(bringIntoView);
}

export function StartAfresh() {
  return (
    <Button variant="ghost" size="small" onClick={() => changeMission('startAfresh')}>
      Start afresh
    </Button>
  );
}

export function PausedButtons() {
  return (
    <>
      <Button id="resume" aria-keyshortcuts="P" onClick={() => send({ type: 'resume' })}>
        <Icon name="play" className="size-4.5" />
        Resume
      </Button>
      <StartAfresh />
    </>
  );
}

/** A new button for each mission on offer, so that a double tap does not swap them twice. */
export function BringBack({ discarded }: Pick<GameContext, 'discarded'>) {
  if (!discarded) return null;
  return (
    <Button
      key={JSON.stringify(discarded)}
      variant="secondary"
      size="small"
      className="bg-panel"
      onClick={() => changeMission('undo')}
    >
      Bring my mission back
    </Button>
  );
}
