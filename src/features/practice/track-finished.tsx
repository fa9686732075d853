import type { ListedChallenge } from '#content/schemas/challenges.ts';
import overview from '#content/services-overview.ts';
import { fitting } from '#domain/practice/fitting.ts';
import { type Progress, tally } from '#domain/practice/progress.ts';
import { ArrowLink } from '#ui/button.tsx';
import { CheckList } from '#ui/check-list.tsx';
import type { FilledTrack } from './tracks.ts';

function Skills({
  title,
  challenges,
  icon,
}: {
  title: string;
  challenges: ListedChallenge[];
  icon: 'check' | 'book-open';
}) {
  if (challenges.length === 0) return null;
  return (
    <div>
      <p className="type-label mb-3 text-muted">{title}</p>
      <CheckList items={challenges.map(({ skill }) => skill)} icon={icon} />
    </div>
  );
}

/** Once no challenge of a track is open: what the visitor can now do, and the training that its challenges preview. */
export function TrackFinished({ track, progress }: { track: FilledTrack; progress: Progress }) {
  const { solved, read, open } = tally(track.challenges, progress);
  if (open.length > 0) return null;
  const training = overview.training.tracks.filter(
    ({ id }) => id && fitting(track.challenges, 'training', [id]).length > 0,
  );
  return (
    <section aria-label={`Finished: ${track.title}`} className="card grid gap-6 border-success/40 p-5 sm:p-6">
      <h2 className="type-subheading">
        <span className="type-label mb-1 block font-normal text-success">Track finished </span>
        {track.title}
      </h2>
      <Skills title="You can now" challenges={solved} icon="check" />
      <Skills title="You have read how to" challenges={read} icon="book-open" />
      {training.length > 0 && (
        <div className="border-t pt-5">
          <p className="type-label text-muted">Training that follows from it</p>
          {training.map(({ id, title, text }) => (
            <p key={id} className="mt-3 text-base">
              <ArrowLink href={`/training#training-${id}`}>{title}</ArrowLink>
              <span className="block text-muted">{text}</span>
            </p>
          ))}
        </div>
      )}
    </section>
  );
}
