import type { ArticleSummary } from '#content/schemas/articles.ts';
import { Badge } from '#ui/badge.tsx';
import { Icon } from '#ui/icon.tsx';
import { SiteLink } from '#ui/site-link.tsx';

type Level = 'h2' | 'h3';

export function ArticleFacts({
  date,
  dateText,
  readTime,
}: Pick<ArticleSummary, 'date' | 'dateText' | 'readTime'>) {
  return (
    <p className="font-mono text-muted text-sm">
      <time dateTime={date}>{dateText}</time> ·{' '}
      <span className="whitespace-nowrap">{Number.parseInt(`${readTime}`, 10)} min read</span>
    </p>
  );
}

function ArticleCard({
  slug,
  title,
  category,
  excerpt,
  waiting,
  Heading,
  ...facts
}: ArticleSummary & { Heading: Level }) {
  return (
    <li className="group card relative flex flex-col p-6 transition-colors hover:border-edge lg:p-8">
      <p className="type-label flex items-center gap-4 text-signal">
        <span className="mr-auto">{category}</span>
        {waiting && <Badge tone="medium">{waiting === 'draft' ? 'Draft' : 'Scheduled'}</Badge>}
        <Icon name="arrow-right" className="size-4 text-edge group-hover:text-signal" />
      </p>
      <Heading className="mt-5 text-balance font-semibold text-2xl leading-tight tracking-tight lg:text-[1.75rem]">
        <SiteLink href={`/blog/${slug}`} className="stretched-link">
          {title}
        </SiteLink>
      </Heading>
      <p className="mt-3 mb-6 flex-1 text-base text-muted">{excerpt}</p>
      <ArticleFacts {...facts} />
    </li>
  );
}

export function ArticleList({ articles, level = 'h3' }: { articles: ArticleSummary[]; level?: Level }) {
  return (
    <ul className="grid grid-cols-1 gap-5 md:grid-cols-2">
      {articles.map((article) => (
        <ArticleCard key={article.slug} {...article} Heading={level} />
      ))}
    </ul>
  );
}
