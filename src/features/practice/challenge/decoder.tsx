import type { Ref } from 'react';
import { decode, type Method, methods, takesKey } from '#domain/practice/decoder.ts';
import type { Fields } from '#machines/challenge.ts';
import { Button } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { CodeField, Field, noAutocorrect, Select, TextArea } from '#ui/field.tsx';
import type { Attempt } from '../flow.ts';

const guide: Record<Method, { name: string; clue: string }> = {
  base64: { name: 'Base64', clue: 'capitals, small letters and digits, often ending in =' },
  hex: { name: 'Hex', clue: 'only 0 to 9 and a to f' },
  percent: { name: 'Percent', clue: 'has codes such as %20' },
  shift: { name: 'Shift', clue: 'letters moved along the alphabet' },
  xor: { name: 'XOR', clue: 'hex that needs a key' },
};

const clues = (
  <span className="grid gap-1 font-sans text-muted text-sm">
    {Object.values(guide).map(({ name, clue }) => (
      <span key={name}>
        <b className="font-semibold text-fg">{name}</b>: {clue}
      </span>
    ))}
  </span>
);

interface DecoderProps extends Attempt {
  methodList: Ref<HTMLSelectElement>;
  onDecode: (text: string) => void;
}

export function Decoder({ state, actor, methodList, onDecode }: DecoderProps) {
  const { encoded, method, key } = state.context.fields;
  const work = (change: Partial<Fields>) => actor.send({ type: 'work', change });
  const result = method && encoded.trim() ? decode(method, encoded, key) : undefined;
  return (
    <section
      aria-labelledby="decoder"
      data-unsearched
      className="card grid noscript:hidden grid-cols-2 gap-4 p-4 sm:p-6 print:hidden"
    >
      <h2 id="decoder" className="type-label col-span-2 text-signal">
        Decoder
      </h2>
      <Field label="Encoded text" className="col-span-2">
        {(control) => (
          <TextArea
            {...control}
            {...noAutocorrect}
            rows={3}
            value={encoded}
            onChange={({ target }) => work({ encoded: target.value })}
            className="font-mono"
          />
        )}
      </Field>
      <Field label="Method">
        {(control) => (
          <Select
            {...control}
            ref={methodList}
            value={method}
            onChange={({ target }) => work({ method: target.value as Method })}
          >
            <option value="">Choose…</option>
            {methods.map((name) => (
              <option key={name} value={name}>
                {guide[name].name}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {method && takesKey(method) && <CodeField label="Key" value={key} onText={(key) => work({ key })} />}
      <output aria-label="Result" className="exhibit-text col-span-2 min-h-20 rounded-lg bg-raised p-4">
        {!result && clues}
        {result?.ok === true && <span translate="no">{result.output}</span>}
        {result?.ok === false && <span className="font-sans text-base text-muted">{result.problem}</span>}
      </output>
      {result?.ok && (
        <div className="col-span-2 flex flex-wrap gap-2">
          <CopyButton text={result.output}>Copy</CopyButton>
          <Button variant="secondary" size="small" onClick={() => onDecode(result.output)}>
            Decode this result
          </Button>
        </div>
      )}
    </section>
  );
}
