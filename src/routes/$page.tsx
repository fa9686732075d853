import { pageSlugs as slugs } from 'virtual:site';
import texts from 'virtual:texts/pages';
import { createFileRoute, notFound } from '@tanstack/react-router';
import { declarePage } from '#domain/page.ts';
import { OwnPage } from '#features/reading/own-page.tsx';

export const Route = createFileRoute('/$page')({
  staticData: { slugs },
  // Any other address matches no route, so the not-found page needs none of this one's code.
  params: { parse: (params) => slugs.includes(params.page) && params },
  loader: async ({ params: { page } }) => {
    const load = texts.get(page);
    if (!load) throw notFound();
    const text = await load();
    const { title, description, waiting } = text.fields;
    return declarePage(
      { title, description, unlisted: Boolean(waiting), source: `content/pages/${page}.mdx` },
      text,
    );
  },
  component: Page,
});

function Page() {
  return <OwnPage {...Route.useLoaderData()} />;
}
