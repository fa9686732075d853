import { type KeyboardEvent, useRef, useSyncExternalStore } from 'react';
import labels from '#content/search-own-words.ts';
import type { Language } from '#domain/page.ts';
import { onErasure } from '#flows/erasure.ts';
import { lazyViews } from '#flows/lazy-views.ts';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { cx } from '#ui/cx.ts';
import { Field, TextArea } from '#ui/field.tsx';

/** The machine and its answer come on first use: the page is one of text, which hydrates without XState. */
const answerViews = lazyViews(async () => {
  // A browser may remember a failed import until the page is loaded again.
  if (!navigator.onLine) await new Promise((online) => addEventListener('online', online, { once: true }));
  return import('./own-words-answer.tsx');
});

/** Undefined until the field is used. It is kept here because it may be typed before the machine has come. */
let told: string | undefined;
const listeners = new Set<() => void>();

function tell(story: string) {
  if (told === undefined) onErasure(() => tell(''));
  told = story;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

interface OwnWordsProps {
  language: Language;
  /** Of the situations, by their names. */
  titles: Partial<Record<string, string>>;
}

/** It has no form and no name, so that what is typed can enter no address. */
export function OwnWords({ language, titles }: OwnWordsProps) {
  const story = useSyncExternalStore(
    subscribe,
    () => told,
    () => undefined,
  );
  const isUsed = story !== undefined;
  const { views, hasFailed } = answerViews.useViews(isUsed);
  const field = useRef<HTMLTextAreaElement>(null);
  const answer = useRef<HTMLDivElement>(null);
  const waiting = () => (hasFailed || !navigator.onLine ? labels.failed : labels.loading);

  function showOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // Taking the focus also puts a phone's keyboard away.
    showAnswer(answer);
  }

  return (
    <div data-unsearched className="mt-3 noscript:hidden max-w-2xl print:hidden">
      <Field label={labels.label[language]}>
        {(control) => (
          <TextArea
            {...control}
            ref={field}
            rows={story ? 3 : 1}
            placeholder={labels.placeholder[language]}
            enterKeyHint="search"
            autoComplete="off"
            spellCheck={false}
            value={story ?? ''}
            onFocus={() => isUsed || tell('')}
            onChange={({ target }) => tell(target.value)}
            onKeyDown={showOnEnter}
          />
        )}
      </Field>
      <div ref={answer} className="scroll-mb-4 outline-none">
        {views && isUsed ? (
          <views.Answer
            story={story}
            language={language}
            titles={titles}
            onRetry={() => field.current?.focus()}
          />
        ) : (
          // Every situation must stay within a phone's first two screens.
          <p role="status" className={cx('mt-2 text-muted text-sm', !isUsed && 'max-sm:sr-only')}>
            {(story ? waiting() : labels.privacy)[language]}
          </p>
        )}
      </div>
    </div>
  );
}
