import { type ChangeEvent, useRef } from 'react';
import { countOf } from '#domain/wording.ts';
import { useFlow } from '#flows/flow.ts';
import { lazyViews } from '#flows/lazy-views.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { useHydrated } from '#ui/browser/hydration.ts';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';
import { Button } from '#ui/button.tsx';
import { Field } from '#ui/field.tsx';
import { Notice } from '#ui/notice.tsx';
import { ClearOrUndo } from '../controls.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { PanelSection } from '../panel-section.tsx';
import { ToolCard } from '../tool-page.tsx';
import { dmarcReportsFlow } from './flow.ts';

const resultViews = lazyViews(() => import('./results.tsx'));

const holdsFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

export function ReportsTool({ note }: { note: string }) {
  const [state, actor] = useFlow(dmarcReportsFlow);
  const { collection, files, progress, cleared } = state.context;
  const isReading = state.hasTag('reading');
  const isHydrated = useHydrated();
  const { views, hasFailed } = resultViews.useViews(isReading || Boolean(collection));
  const form = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const answer = useRef<HTMLDivElement>(null);

  useEmitted(actor, () => void resultViews.load().then(() => showAnswer(answer, { block: 'start' })));

  function act(event: Parameters<typeof actor.send>[0]) {
    // The control that was used is about to go.
    showAnswer(status);
    actor.send(event);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    act({ type: 'add', files: [...(target.files ?? [])] });
    // So that the same file can be chosen again.
    target.value = '';
  }

  // Anywhere on the page: beside a drop area, the browser would leave the page to open the file.
  useWindowEvent('dragover', (event) => holdsFiles(event) && event.preventDefault());
  useWindowEvent('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    act({ type: 'add', files: [...(event.dataTransfer?.files ?? [])] });
  });

  return (
    <>
      <ToolCard note={note}>
        <PanelSection ref={form} className="print:hidden">
          <Field label="Report files" hint=".xml, .gz, .zip or .eml">
            {(control) => (
              <div className="dot-field relative flex min-h-28 flex-col items-center justify-center gap-1 rounded-lg border border-edge border-dashed p-4 text-center hover:border-muted has-focus-visible:outline-2 has-focus-visible:outline-signal">
                <span className="font-semibold text-signal">
                  {collection && !collection.isExample ? 'Add more files' : 'Choose files'}
                </span>
                <span className="text-muted text-sm">or drop them here, many at once</span>
                <input
                  {...control}
                  type="file"
                  multiple
                  onChange={choose}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                />
              </div>
            )}
          </Field>
          <div className="mt-3 -ml-3.5 flex flex-wrap justify-between empty:hidden">
            {!collection && !isReading && (
              <Button
                variant="ghost"
                size="small"
                disabled={!isHydrated}
                onClick={() => act({ type: 'example' })}
              >
                Show an invented example
              </Button>
            )}
            {!isReading && (
              <ClearOrUndo
                form={form}
                canClear={Boolean(collection)}
                canUndo={Boolean(cleared) && !collection}
                send={actor.send}
                className="ml-auto"
              />
            )}
          </div>
          <div ref={status} className="answer">
            <div role="status" className="*:mt-3">
              {isReading && <p className="font-semibold text-base">Reading…</p>}
              {state.hasTag('cancelled') && (
                <Notice tone="info" title="Cancelled. Those files were not added." />
              )}
              {state.hasTag('failed') && (
                <Notice tone="critical" title="Those files were not added">
                  The reader could not be loaded, or ran out of memory. Check your connection, and choose them
                  again or in parts.
                </Notice>
              )}
            </div>
            {isReading && (
              <div className="flex items-center gap-4">
                <div className="min-w-0 flex-1 text-muted text-sm">
                  <progress
                    aria-label="Files read"
                    max={files.length}
                    value={progress?.files || undefined}
                    className="w-full accent-signal"
                  />
                  Reports so far: {countOf(progress?.reports ?? 0)}
                </div>
                <Button variant="secondary" size="small" onClick={() => act({ type: 'cancel' })}>
                  Cancel
                </Button>
              </div>
            )}
          </div>
        </PanelSection>
      </ToolCard>
      <div ref={answer} className="answer">
        {collection && hasFailed && <NotLoaded />}
        {collection && views && <views.Results collection={collection} />}
      </div>
    </>
  );
}
