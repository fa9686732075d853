import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const folders = ['content', 'domain', 'machines', 'src', 'lambda', 'scripts', 'public'].filter((folder) =>
  existsSync(folder),
);
const files = ['index.html', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];

export const buildInputs = [...folders, ...files];

export const fingerprintFile = 'fingerprint.txt';

const indiaOffsetMs = 5.5 * 3_600_000;

/**
 * The days in the articles that have not yet begun in India. When one does, the same files make another site.
 * @param {string[]} paths
 */
function daysAhead(paths) {
  const today = new Date(Date.now() + indiaOffsetMs).toISOString().slice(0, 10);
  return (
    paths
      .filter((path) => path.includes(join('content', 'articles')))
      // Without its zero bytes, UTF-16 has the same digits.
      .flatMap(
        (path) =>
          readFileSync(path, 'latin1')
            .replaceAll('\0', '')
            .match(/\d{4}-\d\d-\d\d/g) ?? [],
      )
      .filter((day) => day > today)
  );
}

/** A hash of everything that a build depends on. */
export function fingerprint(root = '.') {
  const inputs = folders
    .map((folder) => join(root, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
    )
    // The build itself writes the route tree.
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile() && !path.endsWith('.gen.ts'));

  const { SITE_EDITION, LIVE_CHECKS, HSTS_SUBDOMAINS } = process.env;
  const hash = createHash('sha256').update(`${SITE_EDITION} ${LIVE_CHECKS} ${HSTS_SUBDOMAINS}`);
  for (const path of [...files.map((file) => join(root, file)), ...inputs.sort()])
    hash.update(path).update(readFileSync(path));
  hash.update(daysAhead(inputs).join());
  return hash.digest('hex');
}
