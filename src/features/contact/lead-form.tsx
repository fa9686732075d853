import leads from '#content/leads.ts';
import { isBlankDraft } from '#domain/leads/draft.ts';
import type { FormName } from '#domain/leads/forms.ts';
import { useFailureToast } from '#leads/failure-toast.tsx';
import { bindingOf, SendRow } from '#leads/fields.tsx';
import { MessageOutcome } from '#leads/message-outcome.tsx';
import { useLeadForm } from '#leads/use-lead-form.ts';
import { visitSource } from '#leads/visit.ts';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { CarriedReports } from './carried-reports.tsx';
import { callEmergencyLine, leadFlows } from './flow.ts';
import { formLook, LeadFields } from './lead-fields.tsx';
import { useLinkOffer } from './use-link-offer.ts';

/** A form that posts by itself; a script only improves on it. */
export function LeadForm({ form: name }: { form: FormName }) {
  const form = useLeadForm(leadFlows[name], undefined, visitSource);
  const { state, send, isBusy } = form;
  const { draft, errors } = state.context;
  const isCleared = state.hasTag('cleared');
  const service = useLinkOffer(name);
  useFailureToast(leadFlows[name], {
    title: 'Error',
    text: 'Failed to send message. Please try again.',
    call: callEmergencyLine,
    isAlwaysShown: true,
  });

  return (
    <form {...form.formProps} className={formLook}>
      <CarriedReports
        reports={draft.attachments}
        error={errors.attachments}
        isLocked={isBusy}
        onRemove={(index) => send({ type: 'attachment.remove', index })}
      />
      <LeadFields form={name} binding={bindingOf(form)} />
      {name === 'contact' && service && !draft.values.subject?.includes(service) && (
        <p className="wrap-anywhere mt-4 text-base text-muted">{`Your message will say that it is about “${service}”.`}</p>
      )}
      <SendRow label={leads[name].submit} form={form} />
      <MessageOutcome form={form} />
      {(isCleared || !isBlankDraft(draft)) && (
        <Button
          variant="ghost"
          size="small"
          className="mt-4"
          disabled={isBusy}
          onClick={({ currentTarget }) => {
            send({ type: isCleared ? 'undo' : 'clear' });
            // A receipt or a failure above it goes or comes.
            showAnswer(() => currentTarget);
          }}
        >
          {isCleared ? 'Bring my draft back' : 'Start afresh'}
        </Button>
      )}
    </form>
  );
}
