// A prerendered page can be typed into before its script has come, while it still looks empty. That input is taken
// out of the fields as the page hydrates, and entered again, as a visitor would, once the saved work is in them.

type TextField = HTMLInputElement | HTMLTextAreaElement;

function joined(field: TextField, early: string): string {
  const saved = field.value;
  // Two values of such a field, side by side, would be neither.
  if (early.startsWith(saved) || field.dataset.oneValue) return early;
  if (saved.startsWith(early) || field.type.startsWith('date')) return saved;
  return `${saved}${field.type === 'textarea' ? '\n' : ' '}${early}`;
}

function enter(field: TextField | HTMLSelectElement, value: string) {
  // Past React's own setter, or it would take the event for no change.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  field.dispatchEvent(new Event(field instanceof HTMLSelectElement ? 'change' : 'input', { bubbles: true }));
}

function takeFrom(field: TextField | HTMLSelectElement): (() => void) | undefined {
  const { value } = field;
  if (field instanceof HTMLSelectElement) {
    const given = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
    return value === given?.value ? undefined : () => enter(field, value);
  }
  if (field instanceof HTMLInputElement && ['checkbox', 'radio'].includes(field.type)) {
    if (!field.checked || field.defaultChecked) return undefined;
    field.checked = false;
    return () => field.checked || field.click();
  }
  if (value === field.defaultValue) return undefined;
  // A script cannot choose files again, so those stay where they are.
  if (field.type === 'file') return () => field.dispatchEvent(new Event('change', { bubbles: true }));
  field.value = field.defaultValue;
  return () => enter(field, joined(field, value));
}

/** Empties the fields that the visitor has changed, and returns a function for each that enters its input again. */
export function takeEarlyInput() {
  const fields = document.querySelectorAll<TextField | HTMLSelectElement>(
    'main :is(input, textarea, select)',
  );
  return [...fields].flatMap((field) => takeFrom(field) ?? []);
}
