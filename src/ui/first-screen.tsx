export const firstScreenEndId = 'first-screen-end';

/** The first paint waits for this. An id on the block itself would not do: Chrome paints at its start tag. */
export function FirstScreenEnd() {
  return <span id={firstScreenEndId} hidden />;
}
