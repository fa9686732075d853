import pictures from 'virtual:pictures/about';
import type { About } from '#content/schemas/about.ts';
import { Avatar } from '#ui/avatar.tsx';
import { SampleMark } from '#ui/badge.tsx';
import { ArrowLink } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Section } from '#ui/section.tsx';

type Member = About['team']['members'][number];

function Profiles({ name, linkedin, twitter, github }: Member) {
  const profiles = Object.entries({ LinkedIn: linkedin, Twitter: twitter, GitHub: github });
  if (profiles.every(([, href]) => !href)) return null;
  return (
    <p className="mt-auto flex flex-wrap gap-x-5 pt-4 text-base">
      {profiles.map(
        ([site, href]) =>
          href && (
            <ArrowLink key={site} href={href}>
              <span className="sr-only">{name} on </span>
              {site}
            </ArrowLink>
          ),
      )}
    </p>
  );
}

/** One or two people stand beside the heading, and four make a square, so that no card is alone in a wide row. */
export function Team({ heading, members }: About['team']) {
  const isFew = members.length <= 2;
  return (
    <Section id="team" {...heading} layout={isFew ? 'split' : 'stacked'}>
      <ul className="flex flex-wrap gap-4">
        {members.map((member, index) => (
          <li
            key={member.name}
            className={cx(
              'card relative flex min-w-0 grow flex-col gap-x-7 gap-y-5 p-6',
              isFew ? 'basis-full sm:flex-row sm:items-start' : 'basis-80 md:max-w-1/2',
              members.length === 4 && 'lg:basis-2/5',
            )}
          >
            <Avatar photo={pictures[member.image ?? '']} variant={index} className="w-28 shrink-0" />
            {member.sample && (
              <span className="absolute top-6 right-6">
                <SampleMark />
              </span>
            )}
            <div className="flex min-w-0 flex-1 flex-col">
              <h3 className="type-subheading">{member.name}</h3>
              <p className="mt-1 font-mono text-signal text-sm">{member.role}</p>
              <p className="measure mt-3 text-base text-muted">{member.bio}</p>
              <Profiles {...member} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
