import challenges from 'virtual:content/challenges';
import type { TrainingTrack } from '#content/schemas/services-overview.ts';
import training from '#content/training.ts';
import { fitting } from '#domain/practice/fitting.ts';
import { type Course, linksOf } from '#domain/training.ts';
import { Actions } from '#ui/button.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Icon } from '#ui/icon.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { CourseTerms } from './course-terms.tsx';

function Previews({ id }: { id: string }) {
  const previews = fitting(challenges, 'training', [id]);
  if (previews.length === 0) return null;
  return (
    <div className="border-t pt-5">
      <p className="type-label text-muted">Preview it in a challenge</p>
      <ul className="mt-2 text-base">
        {previews.map(({ slug, title, minutes }) => (
          <li key={slug} className="flex items-baseline justify-between gap-4 py-1">
            <SiteLink href={`/haunted-hex/practice/${slug}` as string} className="text-link">
              {title}
            </SiteLink>
            <span className="shrink-0 font-mono text-muted text-sm">{`${minutes} min`}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CourseCard({ course }: { course: Course<TrainingTrack> }) {
  const { id, anchor, icon, title, text, topics } = course;
  return (
    <div id={anchor} className="card grid grid-cols-1 items-start gap-x-14 gap-y-5 p-6 md:grid-cols-2 lg:p-8">
      <div className="grid grid-cols-1 gap-5">
        <h3 className="type-subheading flex items-center gap-3">
          <Icon name={icon} className="size-7 text-signal" />
          {title}
        </h3>
        <p className="text-base text-muted">{text}</p>
        {topics.length > 0 && <CheckList items={topics} />}
      </div>
      <div className="grid grid-cols-1 gap-5">
        <CourseTerms course={course} />
        <Actions links={linksOf(course, training.enquire)} />
        {id && <Previews id={id} />}
      </div>
    </div>
  );
}
