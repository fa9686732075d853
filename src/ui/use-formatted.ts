import { useMemo, useSyncExternalStore } from 'react';

const never = () => () => {};

/**
 * Props for an element that holds `format(value)` alone. It keeps its prerendered text until `value` changes,
 * since a page's first use of `Intl` blocks a phone for a tenth of a second or more.
 */
export function useFormatted<Value extends string | number>(value: Value, format: (value: Value) => string) {
  const isPrerendered = useSyncExternalStore(
    never,
    () => false,
    () => !import.meta.env.SSR,
  );
  // Not again when hydration ends, which changes no text.
  const children = useMemo(() => (isPrerendered ? '' : format(value)), [value]);
  return { children, suppressHydrationWarning: true };
}
