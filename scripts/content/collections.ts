import { join } from 'node:path';
import { basename, dirname, extname } from 'node:path/posix';
import { createJiti } from 'jiti';
import type * as v from 'valibot';
import type { ContentProblem } from './content-error.ts';
import { isSlug } from './files.ts';

/** What a file in `content/schemas/` exports. It describes `content/<name>.ts`, or each file of `content/<name>/`. */
interface SchemaModule {
  schema?: v.GenericSchema;
  /** The fields that `virtual:content/<name>` lists for each file of a folder. */
  summaryFields?: readonly string[];
  /** Sorts a folder's data. Without it, the order is that of the file names. */
  compare?: (a: unknown, b: unknown) => number;
  /** The extension of a folder's files, if not `ts`. */
  format?: 'mdx';
  /** A folder of `ts` files that may have none. Without it, a schema with no file means that one is missing. */
  mayBeEmptyFolder?: boolean;
  /** The only files that a folder may have. */
  slugs?: string[];
  /** Where a folder's file is published. With it, `draft` and a future `date` make a file wait. */
  address?: (slug: string) => string;
  /** Addresses with nothing to show. Gets a file's data, or a folder's list of data and their slugs. */
  emptySections?: (content: unknown, slugs: string[]) => string[];
}

export interface Collection extends SchemaModule {
  name: string;
  schema: v.GenericSchema;
  extension: string;
  isFolder: boolean;
  files: string[];
}

export const missingFiles = (collections: Collection[]): ContentProblem[] =>
  collections
    .filter(({ files, format, mayBeEmptyFolder }) => files.length === 0 && !format && !mayBeEmptyFolder)
    .map(({ name }) => ({
      file: `content/${name}.ts`,
      message: 'This file is missing. Put it back. To take its records off the site, empty its lists: [].',
    }));

/** Each schema, with those of `allFiles` that it describes. */
export async function collectionsIn(root: string, allFiles: string[]): Promise<Collection[]> {
  const jiti = createJiti(import.meta.url, { moduleCache: false });
  const filesIn = (folder: string, extension: string) =>
    allFiles.filter((file) => dirname(file) === `content/${folder}` && extname(file) === extension);

  const collections = [];
  for (const schemaFile of filesIn('schemas', '.ts').filter((file) => isSlug(basename(file, '.ts')))) {
    const { schema, ...rules } = await jiti.import<SchemaModule>(join(root, schemaFile));
    if (!schema) continue;
    const name = basename(schemaFile, '.ts');
    const extension = `.${rules.format ?? 'ts'}`;
    const isFolder = Boolean(rules.format) || !allFiles.includes(`content/${name}.ts`);
    const files = isFolder
      ? filesIn(name, extension).filter((file) => rules.slugs?.includes(basename(file, extension)) ?? true)
      : [`content/${name}.ts`];
    collections.push({ ...rules, name, schema, extension, isFolder, files });
  }
  return collections;
}
