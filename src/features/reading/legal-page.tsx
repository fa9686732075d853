import company from '#content/company.ts';
import reading from '#content/reading.ts';
import type { LegalText } from '#content/schemas/legal.ts';
import { declarePage } from '#domain/page.ts';
import { Notice } from '#ui/notice.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { LastUpdated } from './last-updated.tsx';
import { Prose, type ProseModule } from './prose.tsx';

export const declareLegalPage = (slug: string, { title, description }: LegalText) =>
  declarePage({ title, description, source: `content/legal/${slug}.mdx` });

export function LegalPage({ fields, headings, default: Body }: ProseModule<LegalText>) {
  const { title, description, updated, dateText, takeaways, confirm } = fields;
  const draftNotice = confirm && (
    <Notice tone="info" title={reading.draft.title}>
      {reading.draft.text}
    </Notice>
  );
  return (
    <>
      <PageHero eyebrow={`${company.name} · Legal`} title={title} lead={description}>
        <LastUpdated updated={updated} dateText={dateText} />
      </PageHero>
      <Prose Body={Body} headings={headings} takeaways={takeaways} before={draftNotice} />
    </>
  );
}
