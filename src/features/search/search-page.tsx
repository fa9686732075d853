import { useRouter, useSearch } from '@tanstack/react-router';
import { useLayoutEffect, useRef } from 'react';
import labels from '#content/search-labels.ts';
import { useFlow } from '#flows/flow.ts';
import { useEmitted } from '#flows/use-emitted.ts';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { Input } from '#ui/field.tsx';
import { Form } from '#ui/form.tsx';
import { NeedsJavaScript } from '#ui/notice.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { pageFlow } from './flow.ts';
import { ResultSummary } from './result-summary.tsx';
import { SearchStatus } from './search-status.tsx';
import { ShowAll } from './show-all.tsx';

export function SearchPage() {
  const { q = '' } = useSearch({ from: '/search' });
  const [state, actor] = useFlow(pageFlow);
  const { send } = actor;
  const { query, results } = state.context;
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const router = useRouter();
  const reachResults = () => send({ type: 'reachResults' });

  useLayoutEffect(() => send({ type: 'readAddress', query: q }), [send, q]);
  useLayoutEffect(() => () => send({ type: 'leavePage' }), [send]);
  useEmitted(actor, (event) => {
    // The page stays on screen while the next one loads.
    if (event.type !== 'writeAddress' || location.pathname !== '/search') return;
    const search = { q: event.query || undefined };
    void router.navigate({ to: '/search', search, replace: true, resetScroll: false });
  });

  function showTheRest() {
    send({ type: 'showAll' });
    // The button goes, so the first new result takes the focus.
    showAnswer(() => list.current?.querySelectorAll('a')[results.length]);
  }

  return (
    <div className="page-width min-h-dvh py-6 lg:py-16">
      <div className="max-w-3xl">
        <h1 className="type-title mb-5">{labels.meta.title}</h1>
        <NeedsJavaScript what="The search" />
        <search>
          <Form action="/search" className="flex gap-2" onSubmit={() => send({ type: 'showAll' })}>
            <Input
              ref={field}
              type="search"
              name="q"
              aria-label={labels.field}
              placeholder={labels.placeholder}
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              value={query}
              onFocus={() => send({ type: 'focus' })}
              // The browser would empty the field.
              onKeyDown={(event) =>
                event.key === 'Escape' && !event.nativeEvent.isComposing && event.preventDefault()
              }
              onChange={({ target }) => send({ type: 'type', query: target.value })}
            />
            <Button type="submit">Search</Button>
          </Form>
        </search>
        <div className="-mx-3 mt-2">
          <SearchStatus
            state={state}
            onRetry={() => {
              send({ type: 'retry' });
              field.current?.focus();
            }}
          />
          {results.length > 0 && (
            <ul
              ref={list}
              aria-label="Search results"
              data-results
              onPointerDown={reachResults}
              onFocus={reachResults}
            >
              {results.map((result) => (
                <li key={result.href}>
                  <SiteLink href={result.href} className="block rounded-lg px-3 py-3 hover:bg-raised">
                    <ResultSummary result={result} />
                  </SiteLink>
                </li>
              ))}
            </ul>
          )}
          <ShowAll state={state} onPress={showTheRest} />
        </div>
      </div>
    </div>
  );
}
