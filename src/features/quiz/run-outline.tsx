import type { QuizContext } from '#machines/quiz.ts';
import { Eyebrow } from '#ui/section.tsx';

/** Fills the side column until the first lesson takes it. */
export function RunOutline({ questions }: Pick<QuizContext, 'questions'>) {
  return (
    <div className="run-outline card p-6 lg:min-h-[31.625rem]">
      <Eyebrow>This run</Eyebrow>
      <ol className="mt-4 text-[0.9375rem] text-muted leading-snug">
        {[...questions.entries()].map(([position, { topic }]) => (
          <li key={position} className="flex min-h-10.5 items-center gap-3">
            <span className="font-mono text-[0.8125rem]">{String(position + 1).padStart(2, '0')}</span>
            {topic}
          </li>
        ))}
      </ol>
    </div>
  );
}
