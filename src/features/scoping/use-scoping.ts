import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';
import content from '#content/scoping.ts';
import { useFlow } from '#flows/flow.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { afterRender, moveFocus } from '#ui/browser/show-answer.ts';
import { useHasArrived } from '#ui/browser/use-has-arrived.ts';
import { scopingFlow } from './flow.ts';

declare module '@tanstack/react-router' {
  interface HistoryState {
    scopingStep?: string;
    /** The step was reached from the brief, and leads back to it. */
    isScopingChange?: boolean;
  }
}

/** In the visitor's own calendar, as their date field is. */
function localToday(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Gives each step an entry in the browser's history, so that its own Back and Forward move between steps. */
export function useScoping(service: string | undefined) {
  const [state, actor] = useFlow(scopingFlow);
  const navigate = useNavigate();
  const entry = useLocation({ select: ({ pathname, state }) => (pathname === '/scope' ? state : undefined) });

  const hasArrived = useHasArrived();

  function record(how: { replace?: boolean; resetScroll?: boolean }) {
    const now = actor.getSnapshot();
    // Its entry stays a link's until the visitor has chosen, so that a reload or Back asks again.
    if (now.hasTag('offer')) return;
    const { step: scopingStep, answers } = now.context;
    // Left in the address, a service that was turned down or cleared would come back with a reload.
    const isServiceStale = service !== undefined && service !== answers.service?.[0];
    const isSameStep = scopingStep === entry?.scopingStep;
    if (isSameStep && !isServiceStale) return;
    void navigate({
      to: '/scope',
      search: isServiceStale ? (search) => ({ ...search, service: undefined }) : true,
      state: { scopingStep, isScopingChange: now.hasTag('revising') },
      replace: isSameStep || !entry?.scopingStep,
      ...how,
    });
  }

  const open = useEffectEvent((step: string | undefined) =>
    actor.send({ type: 'open', today: localToday(), step, isChange: entry?.isScopingChange, service }),
  );
  useEffect(() => entry && open(entry.scopingStep), [entry]);

  const nameEntry = useEffectEvent(() => record({ replace: true, resetScroll: false }));
  useEffect(() => {
    if (entry && hasArrived) nameEntry();
  }, [entry, hasArrived]);

  useEmitted(actor, ({ type }) => {
    if (type === 'moved') record({});
    // So that a screen reader reads the new question.
    if (type === 'moved' || type === 'returned')
      afterRender(() => moveFocus(document.querySelector('main h2')));
    if (type === 'emergency') void navigate({ href: content.incident.action.href });
  });
  return { state, actor };
}

export type Scoping = ReturnType<typeof useScoping>;
