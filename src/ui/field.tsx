import { type ComponentProps, type ReactNode, useId } from 'react';
import { cx } from './cx.ts';
import { Icon } from './icon.tsx';

const controlClass =
  'block min-h-12 w-full min-w-0 rounded-lg border border-edge bg-page px-4 py-2.5 text-base text-fg placeholder:text-muted hover:border-muted aria-invalid:border-critical';

/** Keeps phones from correcting code, and browsers from sending it to a spelling service. */
export const noAutocorrect = {
  autoCapitalize: 'none',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
};

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input className={cx(controlClass, className)} {...props} />;
}

export function TextArea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea className={cx(controlClass, className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <div className="relative">
      <select className={cx(controlClass, 'appearance-none pr-10', className)} {...props} />
      <Icon name="chevron-down" className="pointer-events-none absolute top-4 right-4 size-4 text-muted" />
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} className="mt-2 flex gap-2 text-[0.9375rem] text-critical leading-snug">
      <Icon name="circle-exclamation-point" className="mt-0.5 size-4" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

interface ControlProps {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

interface FieldProps {
  /** The control's, for one that is linked to. */
  id?: string;
  label: string;
  /** A short remark beside the label, such as "Optional". */
  hint?: ReactNode;
  error?: string | undefined;
  className?: string | undefined;
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, a hint and an error to the control that `children` draws. */
export function Field({ id: givenId, label, hint, error, className, children }: FieldProps) {
  const ownId = useId();
  const id = givenId ?? ownId;
  const describedBy = cx(Boolean(error) && `${id}-error`, Boolean(hint) && `${id}-hint`) || undefined;
  return (
    <div className={className}>
      <div className="mb-2 flex items-baseline justify-between gap-4">
        <label htmlFor={id} className="font-medium text-[0.9375rem]">
          {label}
        </label>
        {hint && (
          <span id={`${id}-hint`} className="text-right text-muted text-sm">
            {hint}
          </span>
        )}
      </div>
      {children({ id, 'aria-invalid': error ? true : undefined, 'aria-describedby': describedBy })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </div>
  );
}

type CodeFieldProps = Omit<FieldProps, 'children'> &
  ComponentProps<'input'> & { onText: (text: string) => void };

/** One line of what a machine will read: an address, a key, a flag. */
export function CodeField({ label, hint, error, className, onText, ...input }: CodeFieldProps) {
  return (
    <Field label={label} hint={hint} error={error} className={className}>
      {(control) => (
        <Input
          {...control}
          {...noAutocorrect}
          data-one-value
          {...input}
          onChange={({ target }) => onText(target.value)}
          className="font-mono"
        />
      )}
    </Field>
  );
}
