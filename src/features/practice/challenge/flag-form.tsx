import { useRef } from 'react';
import practice from '#content/practice.ts';
import type { ListedChallenge } from '#content/schemas/challenges.ts';
import type { Outcome } from '#domain/practice/progress.ts';
import { showAnswer } from '#ui/browser/show-answer.ts';
import { ArrowLink } from '#ui/button.tsx';
import { CodeField } from '#ui/field.tsx';
import { Form, RunButton } from '#ui/form.tsx';
import { NeedsJavaScript, Notice } from '#ui/notice.tsx';
import type { Attempt } from '../flow.ts';
import { NotSavedNotice } from '../not-saved-notice.tsx';
import { addressOf, caveatOf } from '../tracks.ts';
import { WithCode } from './with-code.tsx';

const refusals = [
  ['wrong', 'That is not the flag'],
  ['near', 'Close. The answer is in there, but not in the flag’s format.'],
  ['empty', 'Type or paste the flag first'],
  ['too long', 'That is far longer than a flag. Paste only the flag.'],
] as const;

interface FlagFormProps extends Attempt {
  outcome: Outcome | undefined;
  skill: string;
  flagFormat: string | undefined;
  next: ListedChallenge | undefined;
}

export function FlagForm({ state, actor, outcome, skill, flagFormat, next }: FlagFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const [, refusal] = refusals.find(([tag]) => state.hasTag(tag)) ?? [];

  function submit() {
    actor.send({ type: 'submit' });
    showAnswer(() => (field.current?.ariaInvalid ? field : verdict).current, { block: 'center' });
  }

  return (
    <Form onSubmit={submit} className="card p-4 sm:p-6 print:hidden">
      <NeedsJavaScript what="Checking a flag, or asking for help," />
      <CodeField
        ref={field}
        label="Flag"
        error={refusal}
        enterKeyHint="go"
        placeholder="flag{…}"
        value={state.context.fields.guess}
        onText={(text) => actor.send({ type: 'guess', text })}
      />
      {state.hasTag('near') && (
        <p className="mt-2 text-base text-muted">
          <WithCode text={flagFormat ?? 'Write it just as you found it, from `flag{` to `}`.'} />
        </p>
      )}
      {/* The field has the focus already, so a screen reader would not otherwise hear its error. */}
      <p role="alert" className="sr-only">
        {refusal && (state.hasTag('near') ? 'Not accepted, but close: check the format.' : 'Not accepted.')}
      </p>
      <RunButton className="mt-4 w-full">Submit flag</RunButton>
      <div ref={verdict} role="status">
        {outcome === 'solved' && (
          <Notice tone="success" title="Solved" className="mt-4">
            {`You can now ${skill}.`}
          </Notice>
        )}
        {outcome === 'read' && (
          <Notice
            tone="info"
            icon="book-open"
            title={state.hasTag('right') ? 'That is the flag' : 'Read'}
            className="mt-4"
          >
            You opened the walkthrough first, so this counts as read, not solved.
          </Notice>
        )}
        {outcome && next && (
          <ArrowLink href={addressOf(next)} className="mt-4 text-base">
            {`Next: ${next.title}${caveatOf(next)}`}
          </ArrowLink>
        )}
      </div>
      <NotSavedNotice />
      <p className="mt-4 text-muted text-sm">{practice.onTrust}</p>
    </Form>
  );
}
