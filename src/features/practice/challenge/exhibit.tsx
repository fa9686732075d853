import type { Exhibit as ExhibitData } from '#content/schemas/challenges.ts';
import { filterLines } from '#domain/practice/log-filter.ts';
import { Button } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { cx } from '#ui/cx.ts';
import { CodeField } from '#ui/field.tsx';
import type { Attempt } from '../flow.ts';

function Lines({ lines, isNumbered }: { lines: { number: number; line: string }[]; isNumbered: boolean }) {
  // Tells a line that has wrapped from the next one.
  const hangs = isNumbered || lines.length > 1;
  return (
    <div translate="no" className="exhibit-text p-4">
      {lines.map(({ number, line }) => (
        <div key={number} className="flex min-h-lh gap-3">
          {isNumbered && <span className="w-[3ch] shrink-0 select-none text-right text-muted">{number}</span>}
          <span className={cx('min-w-0', hangs && 'pl-[5ch] -indent-[5ch]')}>{line}</span>
        </div>
      ))}
    </div>
  );
}

function Log({ title, text, state, actor }: ExhibitData & Attempt) {
  const { filter } = state.context.fields;
  const setFilter = (typed: string) => actor.send({ type: 'work', change: { filter: typed } });
  const lines = filterLines(text, filter);
  return (
    <>
      <div className="noscript:hidden border-b p-4 print:hidden">
        <CodeField
          data-one-value={undefined}
          label="Filter"
          hint="-word hides lines"
          value={filter}
          onText={setFilter}
        />
        <p role="status" className="mt-2 font-mono text-muted text-sm">
          {`${lines.length} of ${text.split('\n').length} lines`}
        </p>
      </div>
      <section
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="h-80 overflow-y-auto -outline-offset-2 lg:h-112 print:h-auto"
      >
        <Lines lines={lines} isNumbered />
      </section>
    </>
  );
}

interface ExhibitProps {
  exhibit: ExhibitData;
  attempt: Attempt;
  onDecode?: ((text: string) => void) | undefined;
}

export function Exhibit({ exhibit, attempt, onDecode }: ExhibitProps) {
  const { title, text, view } = exhibit;
  return (
    <figure data-unsearched className="card overflow-hidden">
      <figcaption className="flex items-center justify-between gap-2 border-b py-2 pr-2 pl-4">
        <span className="font-mono text-muted text-sm">{title}</span>
        <span className="flex noscript:hidden shrink-0 gap-2 print:hidden">
          <CopyButton text={text} variant="ghost">
            Copy
          </CopyButton>
          {onDecode && (
            <Button variant="secondary" size="small" onClick={() => onDecode(text)}>
              Decode
            </Button>
          )}
        </span>
      </figcaption>
      {view === 'log' ? (
        <Log {...exhibit} {...attempt} />
      ) : (
        <Lines lines={filterLines(text, '')} isNumbered={view === 'code'} />
      )}
    </figure>
  );
}
