import content from '#content/scoping.ts';
import { noDeadline, type Option, type Question } from '#domain/scoping/questionnaire.ts';
import { cx } from '#ui/cx.ts';
import { Field, FieldError, Input, TextArea } from '#ui/field.tsx';
import { Icon } from '#ui/icon.tsx';

interface QuestionProps {
  question: Question;
  values: string[];
  problem: string | undefined;
  /** The step's heading already asks it. */
  isTitle: boolean;
  onAnswer: (value: string) => void;
}

interface TickProps {
  type: 'radio' | 'checkbox';
  name: string;
  option: Option;
  checked: boolean;
  'data-faulty'?: true;
  onChange: () => void;
}

const isShort = ({ label, hint }: Option) => !hint && label.length <= 14;

function Tick({ option, ...input }: TickProps) {
  const icon = input.name === 'what' && content.targets.find(({ id }) => id === option.id)?.icon;
  return (
    <label
      className={cx(
        'flex min-h-12 grow cursor-pointer items-center gap-2.5 rounded-lg border border-edge bg-page px-2.5 py-1.5 text-base leading-snug hover:border-muted has-checked:border-signal has-checked:bg-signal/5',
        isShort(option) ? 'basis-2/5' : 'basis-full',
      )}
    >
      <input {...input} value={option.id} className="size-6 shrink-0 scroll-mb-28 accent-signal" />
      <span className="min-w-0 flex-1">
        <span className="block font-medium">{option.label}</span>
        {option.hint && <span className="block text-muted text-sm">{option.hint}</span>}
      </span>
      {icon && <Icon name={icon} className="size-5 text-muted" />}
    </label>
  );
}

function Choices({ question, values, problem, isTitle, onAnswer }: QuestionProps) {
  const { id, ask, hint, kind, options } = question;
  // On a phone, short options share a row even among long ones, so that the last is not below the screen.
  const layout = options.every(isShort) ? 'grid grid-cols-2' : 'flex flex-wrap sm:grid sm:grid-cols-2';
  return (
    <fieldset className="min-w-0" aria-describedby={`${id}-about`}>
      <legend className={isTitle ? 'sr-only' : 'font-semibold text-base'}>{ask}</legend>
      <div id={`${id}-about`}>
        {hint && <p className="text-muted text-sm">{hint}</p>}
        {problem && <FieldError>{problem}</FieldError>}
      </div>
      <div className={cx('mt-2 gap-2', layout)}>
        {options.map((option) => (
          <Tick
            key={option.id}
            type={kind === 'one' ? 'radio' : 'checkbox'}
            name={id}
            option={option}
            data-faulty={problem ? true : undefined}
            checked={values.includes(option.id)}
            onChange={() => onAnswer(option.id)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function Deadline({ question, values: [value = ''], problem, onAnswer }: QuestionProps) {
  const hasNone = value === noDeadline;
  return (
    <div className="grid gap-3">
      <Field label={content.deadline.field} error={problem}>
        {(control) => (
          <Input
            {...control}
            type="date"
            name={question.id}
            value={hasNone ? '' : value}
            onChange={({ target }) => onAnswer(target.value)}
          />
        )}
      </Field>
      {question.options.map((option) => (
        <Tick
          key={option.id}
          type="checkbox"
          name="no-deadline"
          option={option}
          checked={hasNone}
          onChange={() => onAnswer(hasNone ? '' : noDeadline)}
        />
      ))}
    </div>
  );
}

export function QuestionField(props: QuestionProps) {
  const { question, values, problem, onAnswer } = props;
  if (question.kind === 'date') return <Deadline {...props} />;
  if (question.kind !== 'text') return <Choices {...props} />;
  return (
    <Field label={question.ask} hint={question.hint} error={problem}>
      {(control) => (
        <TextArea
          {...control}
          name={question.id}
          rows={2}
          className="scroll-mb-28"
          value={values[0] ?? ''}
          onChange={({ target }) => onAnswer(target.value)}
        />
      )}
    </Field>
  );
}
