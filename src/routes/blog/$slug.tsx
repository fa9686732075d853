import articles from 'virtual:content/articles';
import { createFileRoute } from '@tanstack/react-router';
import { declarePage } from '#domain/page.ts';
import { ArticlePage } from '#features/reading/article-page.tsx';
import { loadArticle } from '#features/reading/load-article.ts';

export const Route = createFileRoute('/blog/$slug')({
  staticData: { slugs: articles.map(({ slug }) => slug) },
  loader: async ({ params: { slug } }) => {
    const article = await loadArticle(slug);
    const { title, excerpt, waiting } = article.fields;
    return declarePage(
      {
        title,
        name: title,
        description: excerpt,
        parent: '/blog',
        unlisted: Boolean(waiting),
        kind: 'article',
        source: `content/articles/${slug}.mdx`,
      },
      article,
    );
  },
  component: Page,
});

function Page() {
  return <ArticlePage {...Route.useLoaderData()} />;
}
