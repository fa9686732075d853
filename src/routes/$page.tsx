import pages from 'virtual:content/pages';
import texts from 'virtual:texts/pages';
import { createFileRoute, notFound } from '@tanstack/react-router';
import { declarePage } from '#domain/page.ts';
import { OwnPage } from '#features/reading/own-page.tsx';

export const Route = createFileRoute('/$page')({
  staticData: { slugs: pages.map(({ slug }) => slug) },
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
