import company from '#content/company.ts';
import type { OwnPage as Fields } from '#content/schemas/pages.ts';
import { Actions } from '#ui/button.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { LastUpdated } from './last-updated.tsx';
import { Prose, type ProseModule } from './prose.tsx';
import { WaitingNotice } from './waiting-notice.tsx';

export type OwnPageModule = ProseModule<Fields>;

/** A shorter page is seen at a glance, and a list of its headings would only push it down. */
const leastHeadingsToList = 4;

/** A file of `content/pages/`. */
export function OwnPage({ fields, headings, default: Body }: OwnPageModule) {
  const { title, description, updated, dateText, takeaways, actions = [] } = fields;
  return (
    <>
      <WaitingNotice {...fields} />
      <PageHero eyebrow={company.name} title={title} lead={description}>
        {(updated || actions.length > 0) && (
          <div className="grid gap-6">
            {actions.length > 0 && <Actions links={actions} />}
            {updated && <LastUpdated updated={updated} dateText={dateText} />}
          </div>
        )}
      </PageHero>
      <Prose
        Body={Body}
        headings={headings.length < leastHeadingsToList ? undefined : headings}
        takeaways={takeaways}
      />
    </>
  );
}
