// The outcome of the English forms. Apart from `outcome.tsx`, so that the emergency guide does not load it.
import type { ReactNode } from 'react';
import company from '#content/company.ts';
import { telHref } from '#domain/contact-links.ts';
import { leadMailto, leadText, receiptRows } from '#domain/leads/lead-text.ts';
import { ButtonLink } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Icon } from '#ui/icon.tsx';
import { EmergencyLine } from './emergency-line.tsx';
import { messageWords } from './message-words.ts';
import { LeadOutcome } from './outcome.tsx';
import type { LeadFormView } from './use-lead-form.ts';

export const callFirst = (
  <div data-call-first>
    <EmergencyLine title="Do not wait for our reply.">
      Call our emergency line now. It answers 24/7.
    </EmergencyLine>
  </div>
);

/** Office hours are no use to someone whose message is critical. */
export function CallInstead({ isCritical }: { isCritical: boolean }) {
  const phone = company.phones[isCritical ? 'emergency' : 'inquiries'];
  return (
    <ButtonLink href={telHref(phone)} variant={isCritical ? 'danger' : 'secondary'} size="small">
      <Icon name="phone" className="size-4" />
      {isCritical ? `Call the emergency line, ${phone}` : `Call ${phone}`}
    </ButtonLink>
  );
}

/** What is left when the site cannot send: the visitor's own mail program, and whatever `children` add. */
export function OtherWays({ mailto, children }: { mailto: string; children: ReactNode }) {
  return (
    <>
      <p>Your words are still in the form. Try again, or send them to {company.mailboxes.info} yourself.</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <ButtonLink href={mailto} size="small">
          <Icon name="mail" className="size-4" />
          Open in your mail app
        </ButtonLink>
        {children}
      </div>
    </>
  );
}

function Unsent({ form: { lead } }: { form: LeadFormView }) {
  return (
    <OtherWays mailto={leadMailto(company.mailboxes.info, lead)}>
      <CopyButton text={leadText(lead)}>Copy text</CopyButton>
      <CallInstead isCritical={lead.values.urgency === 'critical'} />
    </OtherWays>
  );
}

export function MessageOutcome({ form, changed }: { form: LeadFormView; changed?: string }) {
  const { reason = messageWords.failed, form: name } = form.state.context;
  return (
    <LeadOutcome
      form={form}
      language="en"
      words={{ ...messageWords, failed: reason, changed }}
      emergencyLine={callFirst}
      rowsOf={(sent) => receiptRows({ ...sent, form: name })}
      otherWays={<Unsent form={form} />}
    />
  );
}
