export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

function medianOfEach<Figures extends Record<string, number>>(results: Figures[]): Figures {
  const medianFor = (name: string) => median(results.map((result) => result[name] ?? Number.NaN));
  return Object.fromEntries(Object.keys(results[0] ?? {}).map((name) => [name, medianFor(name)])) as Figures;
}

/** Each subject's medians. They take turns, so that a slow spell of the machine does not fall on one alone. */
export async function mediansInRounds<Subject, Figures extends Record<string, number>>(
  rounds: number,
  subjects: Subject[],
  measure: (subject: Subject) => Promise<Figures>,
): Promise<[Subject, Figures][]> {
  const results = new Map<Subject, Figures[]>(subjects.map((subject) => [subject, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [subject, figures] of results) figures.push(await measure(subject));
  }
  return [...results].map(([subject, figures]) => [subject, medianOfEach(figures)]);
}
