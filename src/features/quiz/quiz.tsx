import quiz from '#content/quiz.ts';
import { topicsMissedFirst } from '#domain/quiz.ts';
import { ChallengeLink } from '#ui/challenge-link.tsx';
import { PlayStage } from '#ui/play-stage.tsx';
import { PracticePointer } from '#ui/practice-pointer.tsx';
import { AnswerReview } from './answer-review.tsx';
import { useQuiz } from './flow.ts';
import { Lessons } from './lessons.tsx';
import { QuestionCard } from './question-card.tsx';
import { Results } from './results.tsx';
import { RunOutline } from './run-outline.tsx';
import { useReaderHold } from './use-reader-hold.ts';
import { useReadingPosition } from './use-reading-position.ts';

export function Quiz({ seed }: { seed: string | undefined }) {
  const [state, actor] = useQuiz(seed);
  const { context } = state;
  const isFinished = state.hasTag('finished');
  const stage = useReadingPosition(actor);
  useReaderHold(actor, state.hasTag('revealed'));

  return (
    <PlayStage>
      <div className="grid grid-cols-1 gap-5">
        <div ref={stage} className="quiz-stage">
          <Lessons context={context} isRevealed={state.hasTag('revealed')} />
          <div className="card p-5 sm:p-7">
            {isFinished ? (
              <Results context={context} send={actor.send} />
            ) : (
              <QuestionCard state={state} send={actor.send} />
            )}
          </div>
          {context.answers.length === 0 && <RunOutline questions={context.questions} />}
        </div>
        {isFinished && <PracticePointer from="quiz" about={topicsMissedFirst(context)} />}
        {isFinished && <AnswerReview questions={context.questions} answers={context.answers} />}
        <ChallengeLink {...quiz.challenge} path="/cyber-quiz" search={{ seed: context.seed }} />
      </div>
    </PlayStage>
  );
}
