import { useRouter } from '@tanstack/react-router';
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef } from 'react';
import labels from '#content/search-labels.ts';
import type { SearchResult } from '#domain/search/index-format.ts';
import { pageFlow, searchFlow } from '#features/search/flow.ts';
import { ResultSummary } from '#features/search/result-summary.tsx';
import { SearchStatus } from '#features/search/search-status.tsx';
import { ShowAll } from '#features/search/show-all.tsx';
import { useFlow } from '#flows/flow.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { useWindowEvent } from '#ui/browser/use-window-event.ts';
import { Button } from '#ui/button.tsx';
import { Input } from '#ui/field.tsx';
import { Form } from '#ui/form.tsx';
import { Icon } from '#ui/icon.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { isAtDialogEntry, noteQueryInHistory, useDialogHistory } from './search-history.ts';

const arrowSteps: Record<string, 1 | -1> = { ArrowDown: 1, ArrowUp: -1 };
const optionId = (place: number) => `search-option-${place}`;

function isShortcut({ key, ctrlKey, metaKey, altKey, target }: globalThis.KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return !altKey && key?.toLowerCase() === 'k';
  const isTyping =
    target instanceof Element && target.matches('textarea, select, input:not([type=radio], [type=checkbox])');
  return key === '/' && !isTyping;
}

const close = () => searchFlow.actor().send({ type: 'close' });
function leave() {
  noteQueryInHistory();
  searchFlow.actor().send({ type: 'leaveDialog' });
}
const reachResults = () => searchFlow.actor().send({ type: 'reachResults' });
const focusField = () => document.querySelector<HTMLElement>('[aria-controls=search-options]')?.focus();

function onKeyDown(event: KeyboardEvent) {
  // An input method, as for Hindi, uses these keys itself.
  if (event.nativeEvent.isComposing) return;
  const by = arrowSteps[event.key];
  if (!by) return;
  event.preventDefault();
  searchFlow.actor().send({ type: 'move', by });
}

interface OptionProps {
  result: SearchResult;
  place: number;
  isActive: boolean;
  isTabStop: boolean;
}

function Option({ result, place, isActive, isTabStop }: OptionProps) {
  return (
    <SiteLink
      id={optionId(place)}
      href={result.href}
      role="option"
      aria-selected={isActive}
      tabIndex={isTabStop ? 0 : -1}
      className="block rounded-lg px-3 py-2.5 -outline-offset-2 outline-signal hover:bg-raised aria-selected:bg-raised aria-selected:outline-2"
      onClick={leave}
      onKeyDown={(event) => {
        if (event.key in arrowSteps) focusField();
        onKeyDown(event);
      }}
    >
      <ResultSummary result={result} />
    </SiteLink>
  );
}

function Combobox() {
  const [state, { send }] = useFlow(searchFlow);
  const { query, results, active } = state.context;

  useEffect(() => {
    if (active !== undefined) document.getElementById(optionId(active))?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  return (
    <>
      <Form className="flex items-center gap-1 border-b p-3 pr-2" onSubmit={() => send({ type: 'submit' })}>
        <Input
          role="combobox"
          aria-label={labels.field}
          aria-autocomplete="list"
          aria-expanded={results.length > 0}
          aria-controls="search-options"
          aria-activedescendant={active === undefined ? undefined : optionId(active)}
          placeholder={labels.placeholder}
          enterKeyHint="search"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={query}
          onChange={({ target }) => send({ type: 'type', query: target.value })}
          onKeyDown={onKeyDown}
        />
        <Button variant="ghost" size="icon" aria-label="Close the search" onClick={close}>
          <Icon name="x" />
        </Button>
      </Form>
      <div className="min-h-0 flex-1 overflow-y-auto overscroll-contain p-1.5 max-sm:contain-strict">
        <SearchStatus
          state={state}
          onLeave={leave}
          onRetry={() => {
            send({ type: 'retry' });
            focusField();
          }}
        />
        <div
          id="search-options"
          role="listbox"
          aria-label="Search results"
          hidden={results.length === 0}
          data-results
          onPointerDown={reachResults}
          onFocus={reachResults}
        >
          {results.map((result, place) => (
            <Option
              key={result.href}
              result={result}
              place={place}
              isActive={place === active}
              isTabStop={place === (active ?? 0)}
            />
          ))}
        </div>
        <ShowAll state={state} onPress={() => send({ type: 'showAll' })} />
      </div>
    </>
  );
}

export function SearchDialog() {
  const [state, actor] = useFlow(searchFlow);
  const isOpen = state.hasTag('open');
  const dialog = useRef<HTMLDialogElement>(null);
  const router = useRouter();

  useLayoutEffect(() => {
    if (!isOpen) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector('input')?.select();
  }, [isOpen]);

  useWindowEvent('keydown', (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    actor.send({ type: 'open' });
  });
  useDialogHistory();

  useEmitted(actor, (event) => {
    // As a click, so that the frame moves the focus even when the result is on the open page.
    if (event.type === 'go') dialog.current?.querySelector<HTMLElement>('[aria-selected=true]')?.click();
    // The page of results takes the dialog's place in the history.
    if (event.type === 'listAll')
      void router
        .navigate({ to: '/search', search: { q: event.query.trim() }, replace: isAtDialogEntry() })
        // It may hold this very query, with only its best results.
        .then(() => pageFlow.actor().send({ type: 'showAll' }));
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop closes it, as Escape does by itself.
    <dialog
      ref={dialog}
      lang="en-IN"
      aria-label="Search"
      className="mx-auto h-dvh max-h-none w-full max-w-none flex-col bg-panel text-fg backdrop:bg-page/80 open:flex sm:mt-20 sm:h-fit sm:max-h-[calc(100dvh-7rem)] sm:max-w-2xl sm:rounded-xl sm:border"
      // Through the machine, so that the page behind is no longer inert when the focus returns to it.
      onCancel={(event) => {
        event.preventDefault();
        close();
      }}
      onClose={({ currentTarget }) => currentTarget.open || close()}
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      {isOpen && <Combobox />}
    </dialog>
  );
}
