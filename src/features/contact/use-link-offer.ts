import { useLocation, useSearch } from '@tanstack/react-router';
import { useEffect } from 'react';
import type { FormName } from '#domain/leads/forms.ts';
import { noteService, visitSource } from '#leads/visit.ts';
import { useHydrated } from '#ui/browser/hydration.ts';
import { useHasArrived } from '#ui/browser/use-has-arrived.ts';
import { leadFlows } from './flow.ts';

/**
 * Hands the form what the link that led here brought: a subject, a service or a tool's report. Returns the link's
 * service while the next lead will name it.
 */
export function useLinkOffer(form: FormName) {
  const { subject, service } = useSearch({ strict: false });
  const { key: link = '', leadPrefill } = useLocation().state;
  // On the way to another page, the location is already that page's.
  const hasArrived = useHasArrived();

  useEffect(() => {
    if (!hasArrived) return;
    const actor = leadFlows[form].actor();
    // A link with a subject of its own ends what an earlier link said the lead was about.
    const changesTopic = service || (subject && subject !== visitSource().service);
    if (changesTopic && link !== actor.getSnapshot().context.linkTaken) noteService(service);
    if (form === 'contact' && subject) actor.send({ type: 'offer', link, values: { subject } });
    if (form === 'assessment' && leadPrefill) {
      const { message: text, title, assessmentType } = leadPrefill;
      actor.send({ type: 'offer', link, values: { assessmentType }, attachment: { title, text } });
      // The form owns it now. Left in the history, Back or a reload would bring back what was sent or removed.
      history.replaceState({ ...history.state, leadPrefill: undefined }, '');
    }
  }, [hasArrived, form, link, subject, service, leadPrefill]);

  return useHydrated() && service === visitSource().service ? service : undefined;
}
