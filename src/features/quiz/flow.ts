import { useNavigate } from '@tanstack/react-router';
import { useLayoutEffect } from 'react';
import content from '#content/quiz.ts';
import { defineFlow, useFlow } from '#flows/flow.ts';
import { freshSeed } from '#flows/fresh-seed.ts';
import { keepAddress } from '#flows/keep-address.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { quizMachine } from '#machines/quiz.ts';
import { quizRecord } from '#machines/records/quiz.ts';
import { whenCovered } from '#ui/browser/cover.ts';
import { useLeaving } from '#ui/browser/use-leaving.ts';
import { announce, useToastsEndWithPage } from '#ui/toasts/play-toasts.ts';

const quizFlow = defineFlow({
  machine: quizMachine,
  input: (saved) => ({ bank: content.questions, seed: freshSeed(), saved }),
  save: { as: 'quiz', record: quizRecord },
});

const toasts = {
  'answer.missing': ['error', 'Please select an answer'],
  'answer.right': ['success', 'Correct! 🎉'],
  'answer.wrong': ['error', 'Incorrect. Try the next one!'],
} as const;

/** The tab's run of the quiz. A seed in the address chooses the run, and goes and comes back with it. */
export function useQuiz(seed: string | undefined) {
  const [state, actor] = useFlow(quizFlow);
  const navigate = useNavigate();

  useLayoutEffect(() => {
    function writeAddress() {
      const { context } = actor.getSnapshot();
      const search = context.isChallenge ? { seed: context.seed } : {};
      if (search.seed === (seed || undefined)) return;
      void navigate({ to: '/cyber-quiz', search, replace: true, resetScroll: false });
    }
    actor.send({ type: 'open', seed });
    return keepAddress(actor, writeAddress, !seed);
  }, [actor, navigate, seed]);

  useLeaving(() => actor.send({ type: 'leave' }));
  const isRevealed = state.hasTag('revealed');
  useLayoutEffect(() => {
    if (isRevealed) return whenCovered(() => actor.send({ type: 'leave' }));
  }, [actor, isRevealed]);
  useToastsEndWithPage();
  useEmitted(actor, ({ type }) => {
    const [kind, message] = toasts[type];
    announce(kind, message);
  });

  return [state, actor] as const;
}
