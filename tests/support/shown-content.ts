import { dataOf, loadContent } from '#scripts/content/load.ts';

export const content = await loadContent('full');

/** `content/<name>.ts` as the pages get it. Imported as it is, a file that uses a link throws once `links` is deleted. */
export const shown = (name) => dataOf(content, name);
