import { liveChecks } from 'virtual:site';
import { useEffect, useRef } from 'react';
import content from '#content/tools.ts';
import { checks, isAboutMail, type LiveCheck } from '#domain/checks/checks.ts';
import { verdictOf } from '#domain/checks/report-text.ts';
import type { Field } from '#domain/checks/target.ts';
import { useFlow } from '#flows/flow.ts';
import { lazyViews } from '#flows/lazy-views.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { showAnswer, showFault } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { dismissToasts, notify } from '#ui/toasts/notify.ts';
import { ClearOrUndo } from '../controls.tsx';
import { Heading } from '../heading.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { PanelSection } from '../panel-section.tsx';
import { PasteForm, TargetForm } from './check-forms.tsx';
import { NoResult, SwitchedOff, UnderWay } from './check-status.tsx';
import { checkFlows } from './flow.ts';
import { PasteOffer } from './paste-offer.tsx';
import { loadGrader } from './run-check.ts';

const reportViews = lazyViews(() => import('./report-view.tsx'));

function WhatItLooksAt({ check }: { check: LiveCheck }) {
  if (content.tools[check].points.length === 0) return null;
  return (
    <PanelSection className="flex flex-1 flex-col justify-center">
      <Heading className="type-label text-muted">What it looks at</Heading>
      <dl className="mt-2 divide-y">
        {content.tools[check].points.map(({ title, text }) => (
          <div key={title} className="grid gap-x-6 py-3.5 text-base last:pb-0 sm:grid-cols-[9rem_1fr]">
            <dt className="font-semibold">{title}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </PanelSection>
  );
}

export function CheckTool({ check, isOpen = true }: { check: LiveCheck; isOpen?: boolean }) {
  const [state, actor] = useFlow(checkFlows[check]);
  const { form, typed, result, faulty, request, progress, lackedHttps, cleared } = state.context;
  const { opened, server, corrections } = state.context;
  const { views, hasFailed } = reportViews.useViews(
    form === 'pasted' || Boolean(typed.target || request || result.report),
  );
  const { report, problem } = result;
  const { done, takesPaste: canPaste } = checks[check];
  const isPasting = form === 'pasted';
  const forms = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const verdict = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isPasting && isOpen) void loadGrader();
  }, [isPasting, isOpen]);

  useEmitted(actor, (event) => {
    if (event.type === 'refused') {
      notify.error(event.headline);
      return showFault(forms);
    }
    const { report: latest } = actor.getSnapshot().context.result;
    if (event.type === 'failed' || !latest) return showAnswer(status, { takesFocus: false });
    // The status has nothing left to show, so it hands the focus on.
    void reportViews
      .load()
      .then(() => showAnswer(verdict, { takesFocus: document.activeElement === status.current }));
    notify[verdictOf(latest).tone === 'success' ? 'success' : 'info'](done);
  });

  function act(type: 'submit' | 'cancel' | 'retry') {
    // What was said of the last check must not stand beside this one.
    dismissToasts();
    // A phone's keyboard goes with the focus, and a button that is about to go must not take the focus with it.
    showAnswer(status);
    actor.send({ type });
  }

  function changeForm() {
    actor.send({ type: 'form.choose', form: isPasting ? check : 'pasted' });
    showAnswer(() => forms.current?.querySelector<HTMLElement>('input, textarea'));
  }

  const formProps = {
    typed,
    error: result.outcome === 'refused' ? problem : undefined,
    onEdit: (field: Field, text: string) => actor.send({ type: 'edit', field, text }),
    onSubmit: () => act('submit'),
  };

  return (
    <>
      <PanelSection ref={forms} className="border-b">
        {!liveChecks && !canPaste && <SwitchedOff />}
        {!liveChecks && canPaste && (
          <p className="mb-4 text-base text-muted">{content.liveChecksOff.title}</p>
        )}
        {isPasting ? (
          <PasteForm {...formProps} />
        ) : (
          liveChecks && (
            <TargetForm
              wording={checks[check]}
              hasSelector={isAboutMail(check)}
              faulty={faulty}
              {...formProps}
            />
          )
        )}
        {lackedHttps && result.outcome !== 'refused' && (
          <p className="mt-2 text-muted text-sm">
            Please use the https:// prefix. We check over https all the same.
          </p>
        )}
        <div className="-mx-3.5 mt-3 -mb-3 flex flex-wrap justify-between empty:hidden">
          {canPaste && liveChecks && (
            <Button variant="ghost" size="small" onClick={changeForm}>
              <Icon name={isPasting ? 'globe' : 'clipboard-paste'} className="size-4" />
              {isPasting ? 'Use a live URL instead' : 'Paste headers instead'}
            </Button>
          )}
          <ClearOrUndo
            form={forms}
            canClear={Boolean(report) || Object.values(typed).some(Boolean)}
            canUndo={Boolean(cleared)}
            send={actor.send}
          />
        </div>
      </PanelSection>
      <div ref={status} role="status" tabIndex={-1} className="answer">
        {progress && (
          <PanelSection>
            <UnderWay
              title={`Checking ${isPasting ? 'the headers' : request?.text}…`}
              progress={progress}
              onCancel={() => act('cancel')}
            />
          </PanelSection>
        )}
        {state.can({ type: 'retry' }) && (
          <PanelSection>
            <NoResult problem={problem} onRetry={() => act('retry')}>
              {result.canPaste && !canPaste && <PasteOffer />}
            </NoResult>
          </PanelSection>
        )}
        {report && !result.isEarlier && (
          <p className="sr-only">
            {verdictOf(report).label}: {verdictOf(report).value}, for {report.target}. The report follows.
          </p>
        )}
      </div>
      {!report && <WhatItLooksAt check={check} />}
      {report && hasFailed && <NotLoaded />}
      {report && views && (
        <views.ReportView
          check={check}
          result={result}
          verdictRef={verdict}
          opened={opened}
          server={server}
          corrections={corrections}
          send={actor.send}
        />
      )}
    </>
  );
}
