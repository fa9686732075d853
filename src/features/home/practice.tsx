import home from '#content/home.ts';
import { Icon } from '#ui/icon.tsx';
import { Section } from '#ui/section.tsx';
import { SiteLink } from '#ui/site-link.tsx';

export function Practice() {
  const { heading, items } = home.practice;
  if (items.length === 0) return null;
  return (
    <Section id="practice" {...heading} surface="panel">
      <ul className="grid gap-8 md:grid-cols-2 lg:gap-10">
        {items.map(({ icon, title, text, href }) => (
          <li key={href} className="group relative flex gap-5">
            <span className="dot-field grid size-20 shrink-0 place-items-center rounded-xl border bg-page text-signal group-hover:border-signal">
              <Icon name={icon} className="size-8" />
            </span>
            <div className="min-w-0">
              <h3 className="type-subheading group-hover:text-signal">
                <SiteLink href={href} className="stretched-link">
                  {title}
                </SiteLink>
              </h3>
              <p className="mt-1 text-base text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
