export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** Measures `runs` times, one after another, and takes the median of each figure. */
export async function medianOf<Figures extends Record<string, number>>(
  runs: number,
  measure: () => Promise<Figures>,
): Promise<Figures> {
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) results.push(await measure());
  const medianFor = (name: string) => median(results.map((result) => result[name] ?? Number.NaN));
  return Object.fromEntries(Object.keys(results[0] ?? {}).map((name) => [name, medianFor(name)])) as Figures;
}
