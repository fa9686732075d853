import company from '#content/company.ts';
import type { FormName } from '#domain/leads/forms.ts';
import { leadMailto, leadText } from '#domain/leads/lead-text.ts';
import { CopyButton } from '#ui/copy-button.tsx';
import { FieldError } from '#ui/field.tsx';
import { Notice } from '#ui/notice.tsx';
import { FormShell } from './form-shell.tsx';
import { type Binding, errorId } from './lead-fields.tsx';
import { OtherWays, Reference } from './outcomes.tsx';
import { reveal } from './reveal.ts';
import { useLeadForm } from './use-lead-form.ts';

export function LeadForm({ form }: { form: FormName }) {
  const { state, formProps } = useLeadForm(form);
  const { errors, reference, reason, request, retries } = state.context;
  const isBusy = state.hasTag('busy');

  const binding: Binding = {
    // Success empties the form, which would lose anything typed meanwhile.
    readOnly: isBusy,
    validity: (name) => (errors[name] ? { 'aria-invalid': true, 'aria-describedby': errorId(name) } : {}),
    error: (name) => (
      <div aria-live="polite">
        {errors[name] && <FieldError id={errorId(name)}>{errors[name]}</FieldError>}
      </div>
    ),
  };
  const busyLabel = retries > 0 ? 'Still trying…' : 'Sending…';

  return (
    <FormShell form={form} binding={binding} busyLabel={isBusy ? busyLabel : undefined} {...formProps}>
      {state.hasTag('sent') && (
        <Notice
          ref={reveal}
          tabIndex={-1}
          tone="signal"
          title="It is on its way to our team."
          className="mt-6"
        >
          <Reference>{reference}</Reference>
        </Notice>
      )}
      {state.hasTag('failed') && request && (
        <Notice
          ref={reveal}
          tabIndex={-1}
          tone="critical"
          title={reason ?? 'We could not confirm that this reached us.'}
          className="mt-6"
        >
          <OtherWays mailto={leadMailto(company.mailboxes.info, request.lead)}>
            <CopyButton text={leadText(request.lead)}>Copy text</CopyButton>
          </OtherWays>
        </Notice>
      )}
    </FormShell>
  );
}
