import { useEffect, useId, useRef } from 'react';
import type { EventFromLogic, SnapshotFrom } from 'xstate';
import { canReplay, type quizMachine, revealDelay } from '#machines/quiz.ts';
import { Button } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Form } from '#ui/form.tsx';
import { AutoAdvanceSwitch } from './auto-advance-switch.tsx';
import { Options } from './options.tsx';
import { Progress } from './progress.tsx';
import { Prompt } from './prompt.tsx';

interface QuestionCardProps {
  state: SnapshotFrom<typeof quizMachine>;
  send: (event: EventFromLogic<typeof quizMachine>) => void;
}

export function QuestionCard({ state, send }: QuestionCardProps) {
  const headingId = useId();
  const button = useRef<HTMLButtonElement>(null);
  const { questions, index, selected, answers, autoAdvance, discarded, isChallenge } = state.context;
  const question = questions[index];
  if (!question) return null;

  const isRevealed = state.hasTag('revealed');
  const isHeld = state.hasTag('held');
  const nextLabel = index + 1 < questions.length ? 'Next Question' : 'See Results';

  function submit() {
    // Enter also submits from a radio, which is about to be disabled and would drop the focus.
    if (!isRevealed && selected !== undefined) button.current?.focus({ preventScroll: true });
    send({ type: isRevealed ? 'next' : 'submit' });
  }

  return (
    <Form onSubmit={submit} className="flex flex-col gap-6 md:min-h-[28rem]">
      <Progress questions={questions} index={index} answers={answers} />
      <div className="grid flex-1 grid-cols-1 gap-x-9 gap-y-6 md:grid-cols-2 sideways-stack">
        <Prompt headingId={headingId} question={question} />
        <Options
          labelId={headingId}
          question={question}
          selected={selected}
          isRevealed={isRevealed}
          send={send}
        />
      </div>
      <div className="grid grid-cols-1 items-center gap-x-9 gap-y-4 md:grid-cols-2 sideways-stack">
        <Button
          ref={button}
          type="submit"
          aria-disabled={selected === undefined}
          className="relative scroll-mb-2 md:order-last"
        >
          {isRevealed ? nextLabel : 'Submit Answer'}
          {(isHeld || state.hasTag('counting down')) && (
            <Countdown run={state.context.countdowns} isHeld={isHeld} />
          )}
        </Button>
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <AutoAdvanceSwitch isOn={autoAdvance} onToggle={() => send({ type: 'autoAdvance.toggle' })} />
          <QuietButton onClick={() => send({ type: 'startAfresh' })}>Start afresh</QuietButton>
          {/* Keeps its room until the first answer, so that nothing shifts then. */}
          {isChallenge && (
            <span className={cx('flex', !canReplay(state.context) && 'invisible')}>
              <QuietButton onClick={() => send({ type: 'replay' })}>Start Challenge Again</QuietButton>
            </span>
          )}
          {/* A new button for each run on offer, so that a double tap does not swap them twice. */}
          {discarded && (
            <QuietButton key={JSON.stringify(discarded)} onClick={() => send({ type: 'undo' })}>
              Bring my answers back
            </QuietButton>
          )}
        </div>
      </div>
    </Form>
  );
}

function QuietButton(props: { onClick: () => void; children: string }) {
  return <Button variant="ghost" size="small" className="-mx-3.5" {...props} />;
}

function Countdown({ run, isHeld }: { run: number; isHeld: boolean }) {
  const bar = useRef<HTMLSpanElement>(null);
  const filling = useRef<Animation>(undefined);
  useEffect(() => {
    if (isHeld || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    filling.current?.cancel();
    filling.current = bar.current?.animate({ scale: ['0 1', '1 1'] }, revealDelay);
    return () => filling.current?.pause();
  }, [run, isHeld]);
  return <span ref={bar} className="absolute inset-x-2 bottom-1 h-0.5 origin-left bg-on-signal/50" />;
}
