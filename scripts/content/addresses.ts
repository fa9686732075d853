import { apiPrefix } from '#domain/api.ts';
import type { ContentProblem } from './content-error.ts';
import { asSlug, filesUnder, isSlug } from './files.ts';
import { records } from './walk.ts';

type NamedFile = { file: string; slug: string; address?: string | undefined; data: unknown };

/** A file's name is its slug, which goes into addresses. */
export function slugProblems(entries: NamedFile[]): ContentProblem[] {
  return entries.flatMap(({ file, slug, data }) => {
    const problem = (message: string) => [{ file, field: 'slug', message }];
    const stated = (data as { slug?: unknown } | null)?.slug ?? slug;
    const twin = entries.find((other) => other.slug === stated && other.file !== file);
    if (twin) return problem(`"${stated}" is already the slug of ${twin.file}.`);
    if (stated !== slug) return problem('The file name is the slug: rename the file, or delete this field.');
    if (isSlug(slug)) return [];
    const name = file.replace(/[^/]*(?=\.\w+$)/, asSlug(slug));
    return problem(
      `The file name is the slug, a part of its address: use a-z, 0-9 and hyphens only. Rename it to ${name}.`,
    );
  });
}

const ofHomePage = 'would be taken for the home page, whose text is in content/home.ts';
const reserved: [slug: string, why: string][] = [
  ['404', 'is the site’s "Page not found"'],
  [apiPrefix.replaceAll('/', ''), 'is where the forms and tools send their data'],
  ['assets', 'is where the build puts scripts and pictures'],
  ['previews', 'is where the build puts the pictures for link previews'],
  ['home', ofHomePage],
  ['index', ofHomePage],
];

/** Why each address, without its first slash, is not free. A folder of `public/` may share a page's name, to hold its pictures. */
async function takenAddresses(root: string, redirects: unknown): Promise<Map<string, string>> {
  const routes = (await filesUnder(root, 'src/routes')).map((file): [string, string] => [
    file.split(/[/.]/)[2] ?? '',
    'already belongs to a page of the site',
  ]);
  const redirected = [...records(redirects)].map(({ record }): [string, string] => [
    String(record.from).slice(1),
    'is already among the redirects in content/navigation.ts. Delete it there, if this page replaces it',
  ]);
  const published = (await filesUnder(root, 'public')).map((file): [string, string] => [
    // Some disks do not tell capitals apart.
    file.toLowerCase().replace(/^public\/|\/index\.html$/g, ''),
    `already belongs to ${file}. Delete that file, if this page replaces it`,
  ]);
  return new Map([...published, ...redirected, ...routes, ...reserved]);
}

/** The articles and pages whose address something else has. A draft counts, so that it can always go live. */
export async function addressClashes(root: string, entries: NamedFile[], redirects: unknown) {
  const taken = await takenAddresses(root, redirects);
  return entries.flatMap(({ file, slug, address }): ContentProblem[] => {
    const why = address && isSlug(slug) && taken.get(address.slice(1));
    if (!why) return [];
    const message = `The file’s name is its address, and ${address} ${why}. To keep both, rename this file, for example to ${slug}-info.mdx.`;
    return [{ file, message }];
  });
}
