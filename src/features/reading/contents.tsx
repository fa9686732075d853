import { useEffect, useState } from 'react';
import reading from '#content/reading.ts';
import type { ProseHeading } from '#content/schemas/reading.ts';

/** The last heading that has passed the top third of the window. */
function useCurrentHeading(headings: ProseHeading[]) {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const passed = new Set<string>();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries)
          passed[isIntersecting ? 'add' : 'delete'](target.id);
        setCurrent(headings.findLast(({ id }) => passed.has(id))?.id);
      },
      // The watched area reaches far above the window, so that a jump past a heading is seen too.
      { rootMargin: '100000px 0px -67%' },
    );
    for (const { id } of headings) {
      const heading = document.getElementById(id);
      if (heading) observer.observe(heading);
    }
    return () => observer.disconnect();
  }, [headings]);
  return current;
}

export function Contents({ headings }: { headings: ProseHeading[] }) {
  const current = useCurrentHeading(headings);
  return (
    <nav
      aria-label={reading.contents}
      className="-m-1 self-start p-1 lg:sticky lg:top-24 lg:max-h-[calc(100dvh-7rem)] lg:overflow-y-auto print:hidden"
    >
      <p className="type-label mb-3 text-muted">{reading.contents}</p>
      <ol className="border-l">
        {headings.map(({ id, text }) => (
          <li key={id}>
            <a
              href={`#${id}`}
              aria-current={id === current ? 'location' : undefined}
              className="contents-link"
            >
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
