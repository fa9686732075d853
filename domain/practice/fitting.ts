type Source = 'quiz' | 'game' | 'training';

/** The challenges that say they fit any of `names`: those of the first name first, and otherwise in their order. */
export function fitting<Challenge extends { fits?: { [Name in Source]?: string[] | undefined } | undefined }>(
  challenges: Challenge[],
  source: Source,
  names: string[],
): Challenge[] {
  return [
    ...new Set(names.flatMap((name) => challenges.filter(({ fits }) => fits?.[source]?.includes(name)))),
  ];
}

/** On a phone, those that need no computer, if there are any. */
export function suitable<Challenge extends { needs?: string | undefined }>(
  challenges: Challenge[],
  isPhone: boolean,
): Challenge[] {
  const inReach = challenges.filter(({ needs }) => !(isPhone && needs));
  return inReach.length > 0 ? inReach : challenges;
}
