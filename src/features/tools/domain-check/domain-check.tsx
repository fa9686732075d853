import { liveChecks } from 'virtual:site';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import { domainWording } from '#domain/checks/checks.ts';
import { withoutSignIn } from '#domain/checks/sign-in.ts';
import { useFlow } from '#flows/flow.ts';
import { lazyViews } from '#flows/lazy-views.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { afterRender, showAnswer, showFault } from '#ui/browser/show-answer.ts';
import { useHasArrived } from '#ui/browser/use-has-arrived.ts';
import { TargetForm } from '../checks/check-forms.tsx';
import { SwitchedOff, UnderWay } from '../checks/check-status.tsx';
import { ClearOrUndo } from '../controls.tsx';
import { HeadingLevel } from '../heading.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { PanelSection, ToolNote } from '../panel-section.tsx';
import { domainCheckFlow, keptDomainsFlow } from './flow.ts';

const resultViews = lazyViews(() => import('./results.tsx'));

export function DomainCheck({ note, linked }: { note: string; linked: string | undefined }) {
  const [state, actor] = useFlow(domainCheckFlow);
  const { typed, problem, faulty, request, reportsOf, cleared } = state.context;
  const [kept] = useFlow(keptDomainsFlow);
  const { views, hasFailed } = resultViews.useViews(
    Boolean(typed.target || request) || kept.context.domains.length > 0,
  );
  const form = useRef<HTMLDivElement>(null);
  const overview = useRef<HTMLDivElement>(null);

  // A link only fills the field: opening one must not make us contact whatever it names.
  useEffect(() => {
    // After whatever was typed before the script came.
    if (linked) afterRender(() => actor.send({ type: 'offer', target: withoutSignIn(linked) }));
  }, [actor, linked]);

  useEmitted(actor, ({ type }) => {
    if (type === 'refused') showFault(form);
    if (type === 'started') void resultViews.load().then(() => showAnswer(overview, { block: 'start' }));
  });

  const asked = useLocation({ select: ({ state }) => state.domainToCheck });
  const navigate = useNavigate();
  // Any sooner, the arrival would take the focus from the results.
  const hasArrived = useHasArrived();
  useEffect(() => {
    if (!asked || !hasArrived) return;
    // Taken out of the history, so that Back and a reload do not ask again.
    void navigate({ to: '.', replace: true, resetScroll: false });
    actor.send({ type: 'edit', field: 'target', text: asked });
    actor.send({ type: 'submit' });
  }, [actor, asked, hasArrived, navigate]);

  if (!liveChecks) return <SwitchedOff />;

  return (
    <HeadingLevel value="h3">
      <div ref={form} className="card">
        <PanelSection>
          <TargetForm
            wording={domainWording}
            hasSelector
            faulty={faulty}
            typed={typed}
            error={problem}
            onEdit={(field, text) => actor.send({ type: 'edit', field, text })}
            onSubmit={() => actor.send({ type: 'submit' })}
          />
          <ClearOrUndo
            form={form}
            canClear={Boolean(request || typed.target)}
            canUndo={Boolean(cleared)}
            send={actor.send}
            className="mt-3 -mb-3 -ml-3.5"
          />
        </PanelSection>
        <ToolNote>{note}</ToolNote>
      </div>
      {state.hasTag('busy') && !views && !hasFailed && (
        <PanelSection role="status">
          <UnderWay title="Checking…" progress="asking" />
        </PanelSection>
      )}
      {request && hasFailed && <NotLoaded />}
      {request && views && <views.Results asked={request.name} overview={overview} />}
      {views && <views.KeptDomains onShow={reportsOf} form={form} />}
    </HeadingLevel>
  );
}
