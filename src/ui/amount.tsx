import { useFormatted } from './use-formatted.ts';

/** A number, grouped as in India: 1,50,000. */
export function Amount({ value }: { value: number }) {
  return <span {...useFormatted(value, (amount) => amount.toLocaleString('en-IN'))} />;
}
