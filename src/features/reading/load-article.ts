import articles from 'virtual:texts/articles';
import { notFound } from '@tanstack/react-router';
import type { Article, ArticleSummary } from '#content/schemas/articles.ts';
import type { PreparedPicture } from '#domain/picture.ts';
import type { ProseModule } from './prose.tsx';

export type ArticleModule = ProseModule<Article> & {
  next: ArticleSummary[];
  covers: Record<string, PreparedPicture>;
};
export type LoadedArticle = ArticleModule & { slug: string };

export async function loadArticle(slug: string): Promise<LoadedArticle> {
  const load = articles.get(slug);
  if (!load) throw notFound();
  return { slug, ...(await load()) };
}
