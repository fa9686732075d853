import { medianReaction, tallyKinds } from '#domain/game/debrief.ts';
import { pointsOf } from '#domain/game/spawns.ts';
import type { GameContext } from '#machines/game.ts';
import { toneText } from '#ui/badge.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';

export function Debrief({ context: { scenario, spawns, stops, score } }: { context: GameContext }) {
  const reaction = medianReaction(stops);
  const figures = {
    'Points won': `${score} of ${pointsOf(spawns)}`,
    'Threats stopped': `${stops.length} of ${spawns.length}`,
    'Median reaction': reaction === undefined ? 'None' : `${(reaction / 1000).toFixed(2)} s`,
  };

  return (
    <section aria-label="Debrief" className="card">
      <div className="grid items-center gap-x-10 gap-y-4 p-5 sm:p-7 lg:grid-cols-[17rem_minmax(0,1fr)]">
        <h2 className="type-heading">Debrief</h2>
        <dl className="grid gap-x-8 gap-y-2 sm:grid-cols-3">
          {Object.entries(figures).map(([label, value]) => (
            <div key={label} className="items-baseline justify-between gap-3 max-sm:flex">
              <dt className="text-[0.9375rem] text-muted">{label}</dt>
              <dd className="font-medium text-lg even-digits tracking-tight sm:text-3xl">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <ul>
        {tallyKinds(scenario.threats, spawns, stops).map(({ kind, met, stopped }) => (
          <li
            key={kind.name}
            className="grid gap-x-10 gap-y-4 border-t p-5 sm:grid-cols-2 sm:px-7 lg:grid-cols-[17rem_1fr_1fr]"
          >
            <div className="flex items-center gap-4 self-start sm:max-lg:col-span-2">
              <span
                className={cx(
                  'grid size-12 shrink-0 place-items-center rounded-full border border-current',
                  toneText[kind.color],
                )}
              >
                <Icon name={kind.icon} />
              </span>
              <div>
                <h3 className="font-semibold leading-snug">{kind.name}</h3>
                <p className="font-mono text-muted text-sm">{`${stopped} of ${met} stopped`}</p>
              </div>
            </div>
            <Lesson label="What it is">{kind.what}</Lesson>
            <Lesson label="How it is stopped">{kind.defence}</Lesson>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Lesson({ label, children }: { label: string; children: string }) {
  return (
    <p className="text-base leading-normal">
      <span className="type-label mb-1 block text-muted">{label}</span>
      {children}
    </p>
  );
}
