type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every object inside `value`, with its dotted path (`team.2`). */
export function* records(value: unknown, path: string[] = []): Generator<{ record: Fields; path: string[] }> {
  if (isRecord(value)) yield { record: value, path };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) yield* records(child, [...path, key]);
}

/** Every text inside `value`, with its path. */
export function* strings(value: unknown, path: string[] = []): Generator<{ text: string; path: string[] }> {
  if (typeof value === 'string') yield { text: value, path };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) yield* strings(child, [...path, key]);
}

/** A copy of `value` without the nested objects that `unwanted` picks. */
export function prune(value: unknown, unwanted: (record: Fields) => boolean): unknown {
  const keep = (child: unknown) => !(isRecord(child) && unwanted(child));
  if (Array.isArray(value)) return value.filter(keep).map((item) => prune(item, unwanted));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([, child]) => keep(child));
  return Object.fromEntries(kept.map(([key, child]) => [key, prune(child, unwanted)]));
}
