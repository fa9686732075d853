import { leftOutNotice } from '../pictures/source.ts';
import { type ContentProblem, listProblems } from './content-error.ts';
import { type Content, entriesOf } from './load.ts';
import { describeWaiting } from './waiting.ts';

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
  const lists = {
    'Not used by the site': [...content.spareFiles, ...sayingsWithoutSituation(content)],
    'Waiting, and left out of the live site, where nothing appears by itself': describeWaiting(
      content.waiting,
    ),
  };
  const notices = Object.entries(lists).map(
    ([title, list]) => list.length > 0 && `${title}:\n${listProblems(list)}`,
  );
  return [await leftOutNotice(publicDir), ...notices].filter((notice) => typeof notice === 'string');
}
