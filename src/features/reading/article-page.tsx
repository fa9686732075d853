import { useMemo } from 'react';
import company from '#content/company.ts';
import reading from '#content/reading.ts';
import type { Article } from '#content/schemas/articles.ts';
import { ClosingCall } from '#ui/closing-call.tsx';
import { Icon } from '#ui/icon.tsx';
import { PageHero } from '#ui/page-hero.tsx';
import { Picture } from '#ui/picture.tsx';
import { Section } from '#ui/section.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { TryIt, tryItHeading } from '#ui/try-it.tsx';
import { ArticleFacts, ArticleList } from './article-list.tsx';
import type { LoadedArticle } from './load-article.ts';
import { Prose } from './prose.tsx';
import { WaitingNotice } from './waiting-notice.tsx';

const sourcesHeading = { id: 'sources', text: reading.sources };

function Sources({ sources }: Pick<Article, 'sources'>) {
  if (!sources?.length) return null;
  return (
    <>
      <h2 data-unsearched id={sourcesHeading.id}>
        {sourcesHeading.text}
      </h2>
      <ol data-unsearched className="text-base">
        {sources.map(({ publisher, title, published, href }) => (
          <li key={href}>
            {publisher}, <SiteLink href={href}>{title}</SiteLink>
            {published && `, ${published}`}.
            <span className="hidden break-all text-sm print:block">{href}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function ReadNext({ next }: Pick<LoadedArticle, 'next'>) {
  if (next.length === 0) return null;
  return (
    <div data-unsearched className="print:hidden">
      <Section title={reading.more}>
        <ArticleList articles={next} />
      </Section>
    </div>
  );
}

export function ArticlePage({ slug, fields, headings, next, covers, default: Body }: LoadedArticle) {
  const { title, category, excerpt, takeaways, sources, author, cover = '', coverAlt = '', tryIt } = fields;
  const picture = covers[cover];
  const contents = useMemo(
    () => [
      ...headings,
      ...(tryIt?.length ? [tryItHeading] : []),
      ...(sources?.length ? [sourcesHeading] : []),
    ],
    [headings, tryIt, sources],
  );
  return (
    <>
      <article>
        <WaitingNotice {...fields} />
        <PageHero
          eyebrow={category}
          title={title}
          lead={excerpt}
          figure={
            picture && (
              <Picture
                picture={picture}
                alt={coverAlt}
                loading="eager"
                fetchPriority="high"
                className="max-h-112 w-full rounded-xl object-cover"
              />
            )
          }
        >
          {author && <p className="mb-4 font-medium">By {author}</p>}
          <div className="flex flex-wrap items-center gap-x-8 gap-y-4">
            <SiteLink href="/resources" className="flex items-center gap-2 text-base text-link print:hidden">
              <Icon name="arrow-left" className="size-4" />
              {reading.back}
            </SiteLink>
            <ArticleFacts {...fields} />
          </div>
          <p
            data-unsearched
            className="hidden font-mono text-sm print:block"
          >{`${company.name} · ${company.siteUrl}/blog/${slug}`}</p>
        </PageHero>
        <Prose
          Body={Body}
          headings={contents}
          takeaways={takeaways}
          after={
            <>
              <TryIt links={tryIt ?? []} />
              <Sources sources={sources} />
            </>
          }
        />
      </article>
      <ReadNext next={next} />
      <ClosingCall {...reading.closing} />
    </>
  );
}
