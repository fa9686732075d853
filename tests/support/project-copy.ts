import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { writeInto } from '#scripts/build/site.ts';

/** A temporary folder with copies of some of the project's paths, and then these files. */
export async function copyProject(paths, files = {}) {
  const root = await mkdtemp(join(tmpdir(), 'everybit-content-'));
  await symlink(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  await mkdir(join(root, 'public'));
  for (const path of paths) await cp(path, join(root, path), { recursive: true });
  for (const [file, text] of Object.entries(files)) await writeInto(root, file, text);
  return root;
}

/** Builds a copy. It shares the project's rendered pictures and PDFs, which are named after what they are made of. */
export async function buildProject(root, edition, settings = {}) {
  await mkdir(join(root, '.build'), { recursive: true });
  for (const cache of ['.build/pictures', '.build/reports']) {
    await mkdir(cache, { recursive: true });
    await symlink(resolve(cache), join(root, cache), 'junction');
  }
  return promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    cwd: root,
    env: { ...process.env, ...settings, SITE_EDITION: edition },
  });
}
