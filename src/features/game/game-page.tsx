import { useSearch } from '@tanstack/react-router';
import content from '#content/game.ts';
import type { GameAddress, GameContext } from '#machines/game.ts';
import { useHydrated } from '#ui/browser/hydration.ts';
import { cx } from '#ui/cx.ts';
import { NeedsJavaScript, Notice } from '#ui/notice.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { PlayStage } from '#ui/play-stage.tsx';
import { PracticePointer } from '#ui/practice-pointer.tsx';
import { Debrief } from './debrief.tsx';
import { useGame } from './flow.ts';
import { GameChallenge } from './game-challenge.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { MissionBar } from './mission-bar.tsx';
import { MissionPanel } from './mission-panel.tsx';
import { BringBack, StartAfresh } from './panel-buttons.tsx';
import { PlayArea } from './play-area.tsx';
import { ScenarioCards } from './scenario-cards.tsx';

export function GamePage() {
  const { seed, scenario } = useSearch({ from: '/cyber-game' });
  if (content.scenarios.length > 0) return <Game seed={seed} scenarioId={scenario} />;
  return (
    <PageHero eyebrow={content.heading.eyebrow} title={content.heading.title}>
      <Notice tone="info" title={content.whenEmpty} />
    </PageHero>
  );
}

/** Says what a challenge link has fixed, or that its scenario is gone. */
function challengeNote({ scenarioId }: GameAddress, { scenarios, scenario, isChallenge }: GameContext) {
  if (scenarioId && !scenarios.some(({ id }) => id === scenarioId))
    return `This link names a scenario that is not here. ${isChallenge ? `Your earlier challenge is ready: ${scenario.name}` : 'Another will be drawn.'}`;
  return isChallenge ? `This link’s mission: ${scenario.name}` : undefined;
}

function Game(address: GameAddress) {
  const game = useGame(address);
  const { context, isIdle, isPlaying, isComplete } = game;
  const note = useHydrated() ? challengeNote(address, context) : undefined;

  return (
    <>
      <div className={cx('page-width pt-3 sm:pt-7', !isPlaying && 'pb-16 lg:pb-20')}>
        <NeedsJavaScript what="The game" />
        <div className="relative">
          <MissionBar game={game} />
          <PlayStage side={isIdle ? <HowToPlay /> : <MissionPanel context={context} />}>
            <PlayArea game={game} note={note} />
          </PlayStage>
        </div>
        <div className="mt-5 grid grid-cols-1 gap-5 empty:hidden">
          {isComplete && context.isChallenge && <StartAfresh />}
          {isComplete && <BringBack discarded={context.discarded} />}
          {isComplete && <Debrief context={context} />}
          {isComplete && <PracticePointer from="game" about={[context.scenario.id]} />}
          {!isIdle && <HowToPlay isWide />}
        </div>
      </div>
      {!isPlaying && <ScenarioCards />}
      <div className={cx('page-width relative pb-16 lg:pb-20', isPlaying ? 'pt-5' : '-mt-11 lg:-mt-19')}>
        <GameChallenge game={game} />
      </div>
    </>
  );
}
