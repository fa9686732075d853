import { briefStep } from '#domain/scoping/answers.ts';
import { fittingServices } from '#domain/scoping/brief.ts';
import { additionOf } from '#domain/scoping/service-link.ts';
import { Button } from '#ui/button.tsx';
import { questionnaire } from './questionnaire.ts';
import type { Scoping } from './use-scoping.ts';

/** A link has named a service that the visitor's answers lack. */
export function ServiceOffer({ state, actor }: Scoping) {
  const { answers, step, offered = '' } = state.context;
  const name = questionnaire.names[offered];
  const { targets = [], isNewTarget } = additionOf(questionnaire, answers, offered) ?? {};
  const labels = targets.map(({ label }) => label).join(', ');
  const choices = [
    {
      type: 'addService',
      label: 'Add it to my brief',
      effect: isNewTarget
        ? `Your answers stay, and this joins what is tested: ${labels}.`
        : `Your answers stay, and it is listed as well for: ${labels}.`,
    },
    {
      type: 'startAfresh',
      label: 'Start anew',
      effect: 'A new brief for this service. You can bring the old one back until you answer a question.',
    },
  ] as const;

  return (
    <div className="sm:card sm:p-8">
      <h2 tabIndex={-1} className="type-subheading sm:text-2xl">{`Add ${name} to your brief?`}</h2>
      <p className="mt-2 text-base text-muted">
        {step === briefStep ? 'You already have a brief for:' : 'You have begun a brief for:'}
      </p>
      <ul className="mt-1 text-base">
        {fittingServices(questionnaire, answers).map(({ slug, name, covers }) => (
          <li key={slug}>{`${name} (${covers.join(', ')})`}</li>
        ))}
      </ul>
      <div className="mt-5 grid grid-cols-1 gap-x-6 gap-y-4 sm:grid-cols-2">
        {choices.map(({ type, label, effect }) => (
          <div key={type}>
            <Button
              variant={type === 'addService' ? 'primary' : 'secondary'}
              aria-describedby={`effect-${type}`}
              className="w-full"
              onClick={() => actor.send({ type })}
            >
              {label}
            </Button>
            <p id={`effect-${type}`} className="mt-1.5 text-muted text-sm">
              {effect}
            </p>
          </div>
        ))}
      </div>
      <Button
        variant="ghost"
        className="mt-3 max-sm:w-full"
        onClick={() => actor.send({ type: 'keepAnswers' })}
      >
        Keep my brief as it is
      </Button>
    </div>
  );
}
