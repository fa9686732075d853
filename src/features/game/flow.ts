import { useNavigate } from '@tanstack/react-router';
import { useLayoutEffect } from 'react';
import content from '#content/game.ts';
import { defineFlow, useFlow } from '#flows/flow.ts';
import { freshSeed } from '#flows/fresh-seed.ts';
import { keepAddress } from '#flows/keep-address.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { type GameAddress, type GameCommand, namesMission } from '#machines/game.ts';
import { gameRecord } from '#machines/records/game.ts';
import { useLeaving } from '#ui/browser/use-leaving.ts';
import { announce, useToastsEndWithPage } from '#ui/toasts/play-toasts.ts';
import { now, timedGameMachine } from './mission-clock.ts';

const gameFlow = defineFlow({
  machine: timedGameMachine,
  input: (saved) => ({ scenarios: content.scenarios, seed: freshSeed(), saved }),
  save: { as: 'game', record: gameRecord },
});

export const send = (command: GameCommand) => gameFlow.actor().send({ ...command, now: now() });

/** An address that names a mission wins. From then on it names the challenge on screen, or nothing. */
function useAddress({ seed, scenarioId }: GameAddress) {
  const navigate = useNavigate();
  useLayoutEffect(() => {
    const actor = gameFlow.actor();
    const isPlain = !seed && !scenarioId;
    function writeAddress() {
      const { context } = actor.getSnapshot();
      const { isChallenge, scenario } = context;
      if (isChallenge ? namesMission(context, { seed, scenarioId }) : isPlain) return;
      const search = isChallenge ? { seed: context.seed, scenario: scenario.id } : {};
      void navigate({ to: '/cyber-game', search, replace: true, resetScroll: false });
    }
    send({ type: 'open', seed, scenarioId });
    return keepAddress(actor, writeAddress, isPlain);
  }, [navigate, seed, scenarioId]);
}

/** The tab's game. It pauses when the visitor leaves, and raises its toasts while they are here. */
export function useGame(address: GameAddress) {
  const [state, actor] = useFlow(gameFlow);
  useAddress(address);
  useLeaving(() => send({ type: 'pause' }));

  useToastsEndWithPage();
  useEmitted(actor, (event) => {
    if (event.type === 'mission.started') {
      announce('success', `${event.scenario} - Mission Started!`);
    } else if (event.type === 'threat.neutralized') {
      announce('success', `Neutralized ${event.threat.kind.name}! +${event.threat.kind.points} points`);
    } else if (event.type === 'mission.complete') {
      announce('success', `Mission Complete! Final Score: ${event.score}`, 4000);
    } else {
      announce('error', 'The clock failed, so the mission is paused.', 4000);
    }
  });

  const { context } = state;
  return {
    actor,
    context,
    /** While the clock runs. It is another after every start, restart and pause. */
    runningMission: state.matches({ playing: 'running' }) ? `${context.seed} ${context.origin}` : undefined,
    isIdle: state.matches('idle'),
    isPlaying: state.hasTag('playing'),
    isPaused: state.hasTag('paused'),
    isComplete: state.hasTag('complete'),
  };
}

export type GameView = ReturnType<typeof useGame>;
