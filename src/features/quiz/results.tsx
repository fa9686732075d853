import { resultMessage } from '#domain/quiz.ts';
import { type QuizContext, scoreOf } from '#machines/quiz.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { verdictOf } from './verdict.tsx';

interface ResultsProps {
  context: QuizContext;
  send: (event: { type: 'retry' | 'replay' }) => void;
}

export function Results({ context, send }: ResultsProps) {
  const score = scoreOf(context);
  const total = context.questions.length;
  return (
    <header className="quiz-results flex scroll-mt-3 items-center gap-x-12 gap-y-6 max-sm:flex-col max-sm:text-center sm:p-5">
      <div className="grid size-44 shrink-0 place-items-center *:col-start-1 *:row-start-1 lg:size-52">
        <ScoreRing context={context} />
        <p id="quiz-score" className="font-mono text-4xl tracking-tighter">{`${score}/${total}`}</p>
      </div>
      <div>
        <h2 tabIndex={-1} aria-describedby="quiz-score quiz-message" className="type-heading">
          Quiz Complete!
        </h2>
        <p id="quiz-message" className="type-lead mt-3">
          {resultMessage(score, total)}
        </p>
        <div className="mt-6 flex flex-wrap gap-3 max-sm:justify-center">
          {context.isChallenge && (
            <Button onClick={() => send({ type: 'replay' })}>Start Challenge Again</Button>
          )}
          <Button
            variant={context.isChallenge ? 'secondary' : 'primary'}
            onClick={() => send({ type: 'retry' })}
          >
            <Icon name="rotate-ccw" className="size-4" />
            Try Again
          </Button>
        </div>
        {context.isChallenge && (
          <p className="mt-3 text-muted text-sm">
            The challenge keeps its questions. “Try Again” draws new ones.
          </p>
        )}
      </div>
    </header>
  );
}

/** One arc for each question, clockwise from the top. A wrong answer's arc is thin. */
function ScoreRing({ context }: { context: QuizContext }) {
  const total = context.questions.length;
  return (
    <svg aria-hidden="true" viewBox="0 0 100 100" className="size-full -rotate-90 fill-none">
      {[...context.questions.keys()].map((position) => (
        <circle
          key={position}
          cx="50"
          cy="50"
          r="46"
          pathLength={total}
          strokeDasharray={`0.88 ${total}`}
          strokeDashoffset={-position - 0.06}
          className={
            verdictOf(context, position) === 'right'
              ? 'stroke-6 stroke-success'
              : 'stroke-[1.5] stroke-critical'
          }
        />
      ))}
    </svg>
  );
}
