import content from '#content/scoping.ts';
import { forms } from '#domain/leads/forms.ts';
import type { Brief } from '#domain/scoping/brief.ts';
import { useFailureToast } from '#leads/failure-toast.tsx';
import { bindingOf, LeadField, SendRow } from '#leads/fields.tsx';
import { MessageOutcome } from '#leads/message-outcome.tsx';
import { messageWords } from '#leads/message-words.ts';
import { useLeadForm } from '#leads/use-lead-form.ts';
import { visitSource } from '#leads/visit.ts';
import { briefFlow } from './flow.ts';

/** The visit names the last service page that led to a form, which may be one that the buyer turned down. */
function sourceOf({ services }: Brief) {
  const { service, ...source } = visitSource();
  return services.some(({ name }) => name === service) ? { ...source, service } : source;
}

export function SendBrief({ brief, text }: { brief: Brief; text: string }) {
  const { answers } = brief;
  const subject = `Scoping brief: ${answers.find(({ step }) => step === 'what')?.answer}`;
  const form = useLeadForm(
    briefFlow,
    {
      values: { subject, message: content.send.message },
      attachments: [{ title: 'Scoping brief', text }],
      // Not the text, whose count of the days left changes by itself.
      about: [answers],
    },
    () => sourceOf(brief),
  );
  useFailureToast(briefFlow, { title: messageWords.failed, text: 'Go back to your brief to send it again.' });

  return (
    <form
      {...form.formProps}
      id="send-brief"
      aria-labelledby="send-brief-title"
      className="card p-4 sm:p-6 lg:col-span-5 print:not-has-data-printing:hidden"
    >
      <h3 id="send-brief-title" className="type-subheading">
        {content.send.title}
      </h3>
      <p className="mt-1 text-base text-muted">{content.send.text}</p>
      <div className="mt-4 grid grid-cols-1 gap-4">
        {(['name', 'email', 'company', 'phone'] as const).map((name) => (
          <LeadField
            key={name}
            name={name}
            binding={bindingOf(form)}
            isOptional={forms.contact.optional.includes(name)}
          />
        ))}
      </div>
      <SendRow label="Send the brief" form={form} />
      <MessageOutcome form={form} changed={content.send.changed} />
    </form>
  );
}
