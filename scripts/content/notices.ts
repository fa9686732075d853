import { leftOutNotice } from '../pictures/source.ts';
import { withheldFiles } from '../pictures/withheld.ts';
import { type ContentProblem, listProblems } from './content-error.ts';
import { type Content, entriesOf } from './load.ts';
import { waitingNotice } from './waiting.ts';

function sayingsWithoutSituation(content: Content): ContentProblem[] {
  const known = ['any-trouble', 'no-trouble', ...entriesOf(content, 'situations').map(({ slug }) => slug)];
  return entriesOf(content, 'sayings')
    .filter(({ slug }) => !known.includes(slug))
    .map(({ file, slug }) => ({
      file,
      message: `There is no content/situations/${slug}.ts. Give this file the name of its situation, or delete it.`,
    }));
}

/** A paragraph for each kind of file that is no mistake, but that visitors will not see. */
export async function noticesOf(content: Content, publicDir: string): Promise<string[]> {
  const unused = [...content.spareFiles, ...sayingsWithoutSituation(content)];
  const withheld = (await withheldFiles(content, publicDir)).map((path) => `\n  public${path}`);
  return [
    await leftOutNotice(publicDir),
    unused.length > 0 && `Not used by the site:\n${listProblems(unused)}`,
    waitingNotice(content.waiting),
    withheld.length > 0 && `Waiting too, since nothing that is published uses them:${withheld.join('')}`,
  ].filter((notice) => typeof notice === 'string');
}
