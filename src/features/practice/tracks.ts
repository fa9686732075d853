import challenges from 'virtual:challenges';
import practice from '#content/practice.ts';

export const tracks = practice.tracks
  .map((track) => ({ ...track, challenges: challenges.filter((challenge) => challenge.track === track.id) }))
  .filter((track) => track.challenges.length > 0);

export type FilledTrack = (typeof tracks)[number];

export const addressOf = ({ slug }: { slug: string }): string => `/haunted-hex/practice/${slug}`;

/** For a link that shows no facts of its challenge. */
export const caveatOf = ({ needs }: { needs?: string | undefined }) => (needs ? ' (needs a computer)' : '');
