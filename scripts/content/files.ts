import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** What an operating system, Git or an open editor leaves beside the owner's files. */
const litter =
  /^(\.DS_Store|\._.*|\.localized|Icon\r|Thumbs\.db|desktop\.ini|\.directory|\.(git)?keep|\..+\.sw[a-p]|\.#.*|\.~lock\..*|~\$.*)$|:Zone\.Identifier$/i;

/** Every file under `folder`, by its path from `root`, with its capitals as they are on the disk. */
export async function filesUnder(root: string, folder: string): Promise<string[]> {
  // Git keeps no empty folder, so a missing one is an empty list.
  const names = await readdir(join(root, folder)).catch(() => []);
  const found = await Promise.all(
    names
      .filter((name) => !litter.test(name))
      .map(async (name) => {
        const path = `${folder}/${name}`;
        const facts = await stat(join(root, path)).catch(() => undefined);
        return facts?.isDirectory() ? filesUnder(root, path) : [path];
      }),
  );
  return found.flat().sort();
}

export const isSlug = (name: string) => /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name);

/** The slug nearest to a file's name. */
export function asSlug(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'a-name';
}
