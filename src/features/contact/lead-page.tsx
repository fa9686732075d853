import { createContext, type ReactNode, use } from 'react';
import leads from '#content/leads.ts';
import type { FormName } from '#domain/leads/forms.ts';
import { Eyebrow } from '#ui/section.tsx';
import { LeadForm } from './lead-form.tsx';

/** The build swaps the form for a template, to make the page that answers a browser without JavaScript. */
export const LeadFormSlot = createContext(LeadForm);

interface LeadPageProps {
  form: FormName;
  /** Comes before the form on a phone. */
  first?: ReactNode;
  children: ReactNode;
}

export function LeadPage({ form, first, children }: LeadPageProps) {
  const { hero } = leads[form];
  const Form = use(LeadFormSlot);
  return (
    <div className="group/page page-width grid grid-cols-1 gap-x-14 gap-y-10 py-12 lg:grid-cols-12 lg:grid-rows-[auto_1fr] lg:py-20">
      <div className="flex flex-col lg:col-span-5">
        <Eyebrow>{hero.eyebrow}</Eyebrow>
        <h1 className="type-title mt-4">{hero.title}</h1>
        {/* Its reply time is not for someone who has just sent a critical message. */}
        {hero.lead && <p className="type-lead mt-5 group-has-data-call-first/page:invisible">{hero.lead}</p>}
        {first && <div className="max-lg:-order-1 max-lg:-mt-8 max-lg:mb-8 lg:mt-8">{first}</div>}
      </div>
      {/* With no script to scroll to it, a receipt comes first. */}
      <div className="max-lg:has-data-answer:-order-1 lg:col-span-7 lg:row-span-2">
        <Form form={form} />
      </div>
      <section className="lg:col-span-5">{children}</section>
    </div>
  );
}
