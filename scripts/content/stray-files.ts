import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { join as joinPath, parse } from 'node:path/posix';
import type { Collection } from './collections.ts';
import type { ContentProblem } from './content-error.ts';
import { asSlug } from './files.ts';
import { nearestName } from './suggest.ts';

const picture = /\.(jpe?g|jfif|png|webp|avif|gif|svg|tiff?|bmp|hei[cf])$/i;
const download = /\.(pdf|zip|csv|xlsx?|pptx?|mp[34]|mov|m4a|webm)$/i;
const wordProcessed = /\.(docx?|odt|rtf|pages|gdoc|html?)$/i;
const plainText = /(\.(mdx?|markdown|txt|text)|^[^.]*)$/i;
const backup = /(~|\.(bak|old|orig|tmp|backup))$/i;
const looksUnfinished = /(\/_|\/\.|draft|unpublished).*\.mdx?$/i;

const keepAsDraft = ' To keep it off the live site, first add "draft: true" to its fields.';
const takeOut = 'If it is not for the site, move it out of content/.';

/** The collection that a file's folder was meant to be, however it is spelt and however deep the file lies. */
function meantFolder(file: string, collections: Collection[]): Collection | undefined {
  const folders = collections.filter(({ isFolder }) => isFolder);
  const [, typed = '', below] = file.split('/');
  const name =
    below &&
    nearestName(
      /^(blogs?|posts?|news)$/i.test(typed) ? 'articles' : typed,
      folders.map(({ name }) => name),
    );
  return folders.find((folder) => folder.name === name);
}

/** Where a text belongs: in the folder that was meant, else among the pages, or perhaps the articles. */
function placeOfText(slug: string, folder: Collection | undefined): string {
  if (folder?.format && (folder.slugs?.includes(slug) ?? true)) return `content/${folder.name}/${slug}.mdx`;
  const asPage = `content/pages/${slug}.mdx`;
  return folder?.format ? asPage : `${asPage} for a page, or content/articles/${slug}.mdx for an article`;
}

function cureFor(file: string, collections: Collection[]): string {
  const { base, dir } = parse(file);
  const slug = asSlug(base.replace(/(?<=.)(\.[a-z]\w*)+$/i, ''));
  const folder = meantFolder(file, collections);
  const isInPlace = dir === `content/${folder?.name}`;
  const ending = isInPlace ? `The files of this folder must end in ${folder?.extension}. ` : '';

  if (backup.test(base))
    return 'This looks like a backup, which the site does not read. Move it out of content/.';
  if (picture.test(base))
    return `Pictures belong in public/. Move it to public/${base}, and write its path as /${base}.`;
  if (download.test(base))
    return `Files to download belong in public/. Move it to public/${base}, and link to /${encodeURI(base)}.`;
  if (wordProcessed.test(base))
    return `The site cannot read this kind of file. Copy its text into ${placeOfText(slug, folder)}, and move this file out of content/. To offer it as a download instead, move it to public/.`;

  const isData = /\.([cm]?[jt]sx?|json)(\.txt)?$/i.test(base);
  if (!isData && plainText.test(base)) {
    const place = placeOfText(slug, folder);
    if (!base.endsWith('.mdx')) {
      const hint = /\.mdx\.txt$/i.test(base)
        ? ' Notepad adds .txt unless "Save as type" is "All files".'
        : '';
      return `${ending || 'The site does not read this file. '}Rename it to ${place}.${hint} ${takeOut}`;
    }
    if (isInPlace && folder?.slugs)
      return `Only ${folder.slugs.join('.mdx and ')}.mdx are read here. To make it a page, move it to ${place}.`;
    return `The site reads no text in ${dir}/. Move it to ${place}.`;
  }
  if (isData && folder && !folder.format)
    return `${ending || `The site reads nothing in ${dir}/. `}Rename it to content/${folder.name}/${slug}.ts. ${takeOut}`;
  if (isData) {
    const single = collections.filter(({ isFolder, files }) => !isFolder || files.length === 0);
    const meant = nearestName(
      slug.replace(/-(copy|old|new|\d+)\b/g, ''),
      single.filter(({ format }) => !format).map(({ name }) => name),
    );
    if (meant && !folder)
      return `The site reads content/${meant}.ts, not this file. Put your changes there, and move this file out of content/.`;
    return `${ending || 'The site does not read this file. '}Write the text as ${placeOfText(slug, folder)}. ${takeOut}`;
  }
  return `The site cannot read this kind of file. To offer it as a download, move it to public/. ${takeOut}`;
}

const textOf = (root: string, file: string) => readFile(join(root, file), 'utf8').catch(() => '');

async function withImports(root: string, files: string[]): Promise<Set<string>> {
  const found = new Set(files);
  for (const file of found) {
    const imports = (await textOf(root, file)).matchAll(/\b(?:from|import)\s*['"](\.|#content)(.*?)['"]/g);
    for (const [, start, rest] of imports) {
      const path = start === '.' ? joinPath(parse(file).dir, `.${rest}`) : `content${rest}`;
      found.add(path).add(`${path}.ts`);
    }
  }
  return found;
}

/**
 * The files that no schema describes and no other file imports. Most are `misplaced`, which stops a build. Code that is
 * only `spare`, such as what the challenges share once the last is deleted, does not.
 */
export async function strayFiles(root: string, allFiles: string[], collections: Collection[]) {
  const described = collections.flatMap(({ name, files }) => [`content/schemas/${name}.ts`, ...files]);
  const used = await withImports(root, described);
  const misplaced: ContentProblem[] = [];
  const spare: ContentProblem[] = [];
  for (const file of allFiles.filter((file) => !used.has(file))) {
    const text = /^content\/(schemas\/)?[a-z-]+\.ts$/.test(file) ? await textOf(root, file) : '';
    if (/^export /m.test(text) && !/^export default/m.test(text))
      spare.push({ file, message: 'No other file imports this one, so nothing in it is shown.' });
    else
      misplaced.push({
        file,
        message: cureFor(file, collections) + (looksUnfinished.test(file) ? keepAsDraft : ''),
      });
  }
  return { misplaced, spare };
}
