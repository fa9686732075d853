import { useRef } from 'react';
import content from '#content/scoping.ts';
import { isIncident } from '#domain/scoping/answers.ts';
import { fittingServices } from '#domain/scoping/brief.ts';
import { chosenOptions, type Question, type Step } from '#domain/scoping/questionnaire.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { showAnswer, showFault } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Form, RunButton } from '#ui/form.tsx';
import { Icon } from '#ui/icon.tsx';
import { Notice } from '#ui/notice.tsx';
import { QuestionField } from './question-field.tsx';
import { questionnaire } from './questionnaire.ts';
import type { Scoping } from './use-scoping.ts';

function Progress({ state, step, steps }: Pick<Scoping, 'state'> & { step: Step; steps: Step[] }) {
  const { answers } = state.context;
  // For a visitor who came for a service: those that the brief will name.
  const services = answers.service ? fittingServices(questionnaire, answers).map(({ name }) => name) : [];
  const place = steps.indexOf(step);
  return (
    <>
      <div aria-hidden="true" className="flex gap-1">
        {steps.map(({ id }, index) => (
          <span
            key={id}
            className={cx('h-1 flex-1 rounded-full', index <= place ? 'bg-signal' : 'bg-line')}
          />
        ))}
      </div>
      {/* One line, or a tick that brings a service would move the options under the finger. */}
      <p className="mt-2 flex justify-between gap-x-4 font-mono text-muted text-sm">
        <span className="shrink-0">
          {state.hasTag('revising') ? 'Changing your brief' : `Step ${place + 1} of ${steps.length}`}
        </span>
        {services.length > 0 && <span className="truncate">{services.join(', ')}</span>}
      </p>
    </>
  );
}

export function StepForm({ state, actor, step, steps }: Scoping & { step: Step; steps: Step[] }) {
  const { answers, problems, remark } = state.context;
  const form = useRef<HTMLFormElement>(null);
  const remarks = useRef<HTMLDivElement>(null);
  const notices = step.questions
    .flatMap((question) => chosenOptions(question, answers))
    .flatMap(({ notice }) => notice ?? []);
  const onward = state.hasTag('revising')
    ? 'Update the brief'
    : step === steps.at(-1)
      ? 'See the brief'
      : 'Continue';

  useEmitted(actor, ({ type }) => type === 'refused' && showFault(form));

  function answer({ id, options }: Question, value: string) {
    actor.send({ type: 'answer', question: id, value });
    if (options.some((option) => option.id === value && option.notice))
      showAnswer(remarks, { takesFocus: false });
  }

  return (
    <Form ref={form} className="sm:card sm:p-8" onSubmit={() => actor.send({ type: 'next' })}>
      <Progress state={state} step={step} steps={steps} />
      {remark === 'resumed' && (
        <p className="mt-2 text-base text-muted">You are carrying on from your earlier answers.</p>
      )}
      <h2 tabIndex={-1} className="type-subheading mt-3 sm:mt-5 sm:text-2xl">
        {step.title}
      </h2>
      <div className="mt-2 grid grid-cols-1 gap-5">
        {step.questions.map((question) => (
          <QuestionField
            key={question.id}
            question={question}
            values={answers[question.id] ?? []}
            problem={problems[question.id]}
            isTitle={question.ask === step.title}
            onAnswer={(value) => answer(question, value)}
          />
        ))}
      </div>
      <div ref={remarks} aria-live="polite" className="scroll-mb-24">
        {notices.map(({ title, text }) => (
          <Notice key={title} tone="medium" title={title} className="mt-3">
            {text}
          </Notice>
        ))}
      </div>
      <div className="sticky bottom-0 mt-2 flex gap-3 bg-page py-3 sm:bg-panel">
        {(step !== steps[0] || state.hasTag('revising')) && (
          <Button variant="secondary" onClick={() => actor.send({ type: 'back' })}>
            Back
          </Button>
        )}
        <RunButton className="max-sm:flex-1">
          {isIncident(answers) ? content.incident.action.label : onward}
          <Icon name="arrow-right" className="size-4" />
        </RunButton>
      </div>
    </Form>
  );
}
