import { useSearch } from '@tanstack/react-router';
import content from '#content/scoping.ts';
import { stepsFor } from '#domain/scoping/questionnaire.ts';
import { Button } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Eyebrow } from '#ui/section.tsx';
import { BriefView } from './brief-view.tsx';
import { QuestionList } from './question-list.tsx';
import { questionnaire } from './questionnaire.ts';
import { ServiceOffer } from './service-offer.tsx';
import { StepForm } from './step-form.tsx';
import { type Scoping, useScoping } from './use-scoping.ts';

function StartAfresh({ state, actor }: Scoping) {
  const { answers, discarded } = state.context;
  if (!discarded && Object.keys(answers).length === 0) return null;
  return (
    <Button
      variant="ghost"
      size="small"
      className="mt-4 print:hidden"
      onClick={() => actor.send({ type: discarded ? 'undo' : 'startAfresh' })}
    >
      {discarded ? 'Bring my answers back' : 'Start afresh'}
    </Button>
  );
}

export function ScopingPage() {
  const { service } = useSearch({ from: '/scope' });
  const scoping = useScoping(service);
  const { answers, step: stepId } = scoping.state.context;
  const steps = stepsFor(questionnaire, answers);
  const step = steps.find(({ id }) => id === stepId);
  const isOffer = scoping.state.hasTag('offer');
  const isAsking = isOffer || step !== undefined;
  const isFirst = !isOffer && step === steps[0];

  return (
    <div
      className={cx(
        'page-width grid grid-cols-1 gap-x-14 gap-y-5 py-6 lg:py-16 print:block',
        isAsking && 'lg:grid-cols-12',
      )}
    >
      <div className="lg:col-span-5">
        {isAsking && <Eyebrow className="mb-4 max-lg:hidden">{content.hero.eyebrow}</Eyebrow>}
        <h1
          className={
            isAsking
              ? 'font-semibold text-2xl tracking-tight lg:type-title'
              : 'type-label text-signal print:hidden'
          }
        >
          {content.hero.title}
        </h1>
        {isAsking && (
          <p className={cx('mt-1 text-base text-muted lg:type-lead lg:mt-5', !isFirst && 'max-lg:hidden')}>
            {content.hero.lead}
          </p>
        )}
      </div>
      <div className="lg:col-span-7" data-unsearched>
        <div className="noscript:hidden">
          {isOffer ? (
            <ServiceOffer {...scoping} />
          ) : step ? (
            <StepForm key={step.id} {...scoping} step={step} steps={steps} />
          ) : (
            <BriefView {...scoping} />
          )}
          {!isOffer && <StartAfresh {...scoping} />}
        </div>
        <noscript>
          <QuestionList />
        </noscript>
      </div>
    </div>
  );
}
