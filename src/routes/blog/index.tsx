import { createFileRoute } from '@tanstack/react-router';
import resources from '#content/resources.ts';
import { declarePage } from '#domain/page.ts';
import { BlogPage } from '#features/reading/blog-page.tsx';

export const Route = createFileRoute('/blog/')({
  loader: () => {
    const { eyebrow, title, lead = '' } = resources.articles;
    return declarePage({ title: eyebrow, description: `${title} ${lead}`.trim(), parent: '/resources' });
  },
  component: BlogPage,
});
