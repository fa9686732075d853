import { liveChecks } from 'virtual:site';
import { useNavigate } from '@tanstack/react-router';
import { useLayoutEffect, useState } from 'react';
import { withoutSignIn } from '#domain/checks/sign-in.ts';
import { readRecord, writeRecord } from '#flows/storage.ts';
import { Button } from './button.tsx';
import { CodeField } from './field.tsx';
import { Form } from './form.tsx';

declare module '@tanstack/react-router' {
  interface HistoryState {
    /** Unlike an address, this cannot come from someone else's link, so the check may start at once. */
    domainToCheck?: string;
  }
}

const checkPage = '/tools/domain-check';

/** Leads into the domain check, running. Without script it leads to the filled-in page. */
export function DomainField({ button = 'Check everything' }: { button?: string }) {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  useLayoutEffect(() => setText(String(readRecord('domain-field', 'tab') ?? '')), []);
  if (!liveChecks) return null;
  return (
    <Form
      data-unsearched
      action={checkPage}
      noValidate={false}
      onSubmit={() => navigate({ to: checkPage, state: { domainToCheck: withoutSignIn(text).trim() } })}
      className="flex max-w-xl flex-wrap items-end gap-3 print:hidden"
    >
      <CodeField
        label="Domain"
        hint="Is yours all right? A real check"
        name="target"
        required
        inputMode="email"
        placeholder="example.com"
        value={text}
        onText={(typed) => {
          // Spaces alone would pass for an answer.
          setText(typed.trimStart());
          writeRecord('domain-field', 'tab', withoutSignIn(typed));
        }}
        className="flex-99 basis-48"
      />
      <Button type="submit" className="flex-auto">
        {button}
      </Button>
    </Form>
  );
}
