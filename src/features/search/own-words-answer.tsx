import { useLayoutEffect } from 'react';
import { assign, fromPromise, type SnapshotFrom } from 'xstate';
import labels from '#content/search-own-words.ts';
import type { Language } from '#domain/page.ts';
import { onErasure } from '#flows/erasure.ts';
import { defineFlow, useFlow } from '#flows/flow.ts';
import { ownWordsMachine } from '#machines/own-words.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { loaded, loadMatcher } from './load.ts';

/** Whoever writes here is in trouble, so only a text that is plainly about something else gets no situation. */
const leastTrouble = 0.25;

function situationsFor(story: string): string[] {
  const { trouble = 0, situations = [] } = loaded.match?.(story) ?? {};
  // The empty name is this very page, which fits when the story does not say what kind of trouble it is.
  return trouble < leastTrouble ? [] : situations.filter(Boolean);
}

const ownWordsFlow = defineFlow({
  machine: ownWordsMachine.provide({
    actors: { loadMatcher: fromPromise<unknown>(({ signal }) => loadMatcher(signal)) },
    actions: { match: assign(({ context }) => ({ situations: situationsFor(context.story) })) },
  }),
  input: () => undefined,
  onCreate: (actor) =>
    onErasure(() => actor.getSnapshot().context.story && actor.send({ type: 'type', story: '' })),
});

function statusOf(state: SnapshotFrom<typeof ownWordsMachine>) {
  if (state.hasTag('failed')) return labels.failed;
  if (state.hasTag('too long')) return labels.tooLong;
  if (state.hasTag('no match')) return labels.noMatch;
  if (state.hasTag('matched')) return labels.matched;
  return state.hasTag('loading') && state.context.story ? labels.loading : labels.privacy;
}

interface AnswerProps {
  story: string;
  language: Language;
  titles: Partial<Record<string, string>>;
  onRetry: () => void;
}

export function Answer({ story, language, titles, onRetry }: AnswerProps) {
  const [state, { send }] = useFlow(ownWordsFlow);
  const { situations } = state.context;
  useLayoutEffect(() => send({ type: 'type', story }), [send, story]);
  return (
    <>
      <p id="own-words-status" role="status" className="mt-2 text-muted text-sm">
        {statusOf(state)[language]}
      </p>
      {/* Once the host has dropped this release, no try could succeed. */}
      {state.hasTag('failed') && !loaded.isOutdated && (
        <Button
          size="small"
          className="mt-2"
          onClick={() => {
            send({ type: 'retry' });
            onRetry();
          }}
        >
          {labels.retry[language]}
        </Button>
      )}
      {situations.length > 0 && (
        <ul aria-labelledby="own-words-status" className="card mt-2 divide-y border-signal/50">
          {situations.map((name) => (
            <li key={name}>
              <SiteLink
                href={`/emergency/${name}`}
                className="flex items-center justify-between gap-3 px-4 py-3 font-semibold text-base leading-snug hover:bg-raised"
              >
                {titles[name]}
                <Icon name="arrow-right" className="size-4 text-signal" />
              </SiteLink>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
