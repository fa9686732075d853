import { useLayoutEffect, useRef } from 'react';
import type { Actor } from 'xstate';
import type { quizMachine } from '#machines/quiz.ts';
import { afterRender, moveFocus } from '#ui/browser/show-answer.ts';

function viewOf(actor: Actor<typeof quizMachine>) {
  const state = actor.getSnapshot();
  const { seed, index, discarded } = state.context;
  // Two attempts at one challenge differ only in what each has set aside.
  const step = JSON.stringify([seed, discarded, state.hasTag('finished') ? 'results' : index]);
  return { step, isRevealed: state.hasTag('revealed') };
}

const lessonIn = (stage: HTMLElement) => stage.querySelector('[aria-label=Explanation]');
const mainButtonIn = (stage: HTMLElement) => stage.querySelector<HTMLElement>('button[type=submit]');

/** Shows the lesson, and keeps the button clear of it. A keyboard's focus is there, so it is also kept on the screen. */
function showAnswered(stage: HTMLElement) {
  const [lesson, button] = [lessonIn(stage), mainButtonIn(stage)];
  if (!lesson || !button) return;
  const isInUse = button.matches(':focus-visible');
  if (isInUse) button.scrollIntoView({ block: 'nearest' });
  lesson.scrollIntoView({ block: 'nearest' });
  const [over, under] = [lesson.getBoundingClientRect(), button.getBoundingClientRect()];
  const isInTheWay = over.left < under.right && over.bottom > under.top;
  if (isInTheWay && (isInUse || over.top < under.bottom)) button.scrollIntoView({ block: 'end' });
}

/** Results may be taller than a phone on its side, and the score is at their top. */
function showFromTop(header: HTMLElement | null) {
  header?.scrollIntoView({ block: header.offsetHeight > innerHeight * 0.6 ? 'start' : 'nearest' });
}

function showStep(stage: HTMLElement, wasInView: boolean, isRevealed: boolean) {
  const heading = stage.querySelector<HTMLElement>('h2[tabindex]');
  // An answered question may lie under its lesson.
  const target = isRevealed ? mainButtonIn(stage) : heading;
  const focused = document.activeElement;
  if (!focused?.matches('a, button, input') || focused.closest('main form')) moveFocus(target);
  if (!wasInView) return;
  if (isRevealed) {
    target?.scrollIntoView({ block: 'end' });
    return showAnswered(stage);
  }
  const lesson = stage.querySelector('[data-place=above]');
  const isLessonAbove = lesson && getComputedStyle(lesson).position === 'static';
  // The lesson then stays where it was on the screen.
  if (isLessonAbove) lesson.scrollIntoView({ block: 'start' });
  else showFromTop(stage.querySelector('header'));
  if (!isLessonAbove) lessonIn(stage)?.scrollIntoView({ block: 'nearest' });
  heading?.scrollIntoView({ block: 'nearest' });
}

/**
 * When the quiz moves to a new step, focus and scroll go to it. A visitor who has scrolled away from the
 * quiz is left there, and one who has focused a link or a field keeps it.
 */
export function useReadingPosition(actor: Actor<typeof quizMachine>) {
  const stage = useRef<HTMLDivElement>(null);
  // Begins once the actor has taken the address's seed: arriving is no step.
  useLayoutEffect(() => {
    let shown = viewOf(actor);
    return actor.subscribe(() => {
      const [element, before] = [stage.current, shown];
      shown = viewOf(actor);
      const { step, isRevealed } = shown;
      if (!element) return;
      if (step !== before.step) {
        const { top, bottom } = element.getBoundingClientRect();
        const wasInView = bottom > innerHeight * 0.15 && top < innerHeight * 0.85;
        afterRender(() => showStep(element, wasInView, isRevealed));
      } else if (isRevealed && !before.isRevealed) afterRender(() => showAnswered(element));
    }).unsubscribe;
  }, [actor]);
  return stage;
}
