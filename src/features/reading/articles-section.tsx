import articles from 'virtual:content/articles';
import resources from '#content/resources.ts';
import { ArrowLink } from '#ui/button.tsx';
import { Section } from '#ui/section.tsx';
import { ArticleList } from './article-list.tsx';

/** The rest are on /blog. */
const newestShown = 6;

export function ArticlesSection() {
  if (articles.length === 0) return null;
  return (
    <Section
      id="articles"
      surface="paper"
      {...resources.articles}
      action={<ArrowLink href="/blog">All articles</ArrowLink>}
    >
      <ArticleList articles={articles.slice(0, newestShown)} />
    </Section>
  );
}
