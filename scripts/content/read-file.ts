import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { createJiti } from 'jiti';
import { type Document, parseDocument, visit } from 'yaml';
import type { ContentProblem } from './content-error.ts';
import { type LineFinder, lineAt, linesOfModule, linesOfYaml } from './lines.ts';
import { findSyntaxError } from './syntax.ts';

export interface ContentSource {
  data: unknown;
  /** An MDX file's text, with blank lines for its front matter so that line numbers hold. */
  body?: string;
}

type Report = (problem: ContentProblem) => void;
type Reading = (ContentSource & { lineOf: LineFinder }) | undefined;

export const companyFile = 'content/company.ts';

/** UTF-8, or UTF-16 by its byte order mark, which Notepad calls "Unicode". The mark is dropped. */
export const decodeText = (bytes: Uint8Array) =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);

async function readText(root: string, file: string, report: Report) {
  const bytes = await readFile(join(root, file)).catch(() => undefined);
  if (!bytes)
    return void report({
      file,
      message: 'This is a link to nothing, or it cannot be read. Put the file itself here.',
    });
  try {
    // The bundler and the type checker read a .ts file too, and take nothing else.
    const text = file.endsWith('.ts')
      ? new TextDecoder('utf-8', { fatal: true }).decode(bytes)
      : decodeText(bytes);
    if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  } catch {
    // Reported below.
  }
  const message = /^(PK|%PDF|\xd0\xcf)/.test(bytes.toString('latin1', 0, 4))
    ? 'This is a document under another name, not plain text. Copy its text into a text editor, and save that.'
    : 'The file is not in UTF-8. Save it again with that encoding: in Notepad, File > Save as > Encoding.';
  return void report({ file, message });
}

/** Markdown would take neither "## Title" with a pasted no-break space, nor a picture with spaces in its name. */
const asMarkdown = (text: string) =>
  text
    .replace(/^( *(?:#+|[-*>]|\d+\.|\w+:))\u00a0/gm, '$1 ')
    // One holds a figure to its unit. Several running came with a paste, and would keep a line from wrapping.
    .replace(/\u00a0(?:\S+\u00a0)+/g, (run) => run.replaceAll('\u00a0', ' '))
    .replace(/(?<=!\[[^\]\n]*\]\()(?=[^)"\n]* [^"])[^<"\n]+?\.\w{3,4}(?=\)| ")/g, '<$&>');

/** Where values end early: YAML reads "title: The #1 mistake" as "The" and a comment. */
function cutValues(document: Document): number[] {
  const offsets: number[] = [];
  visit(document, {
    Scalar(_, { type, value, comment, range }) {
      if (type === 'PLAIN' && typeof value === 'string' && /^\S/.test(comment ?? '') && range)
        offsets.push(range[1]);
    },
  });
  return offsets;
}

function readMdx(file: string, source: string, report: Report): Reading {
  const text = asMarkdown(source);
  const [whole, fenced] = /^(\s*---[ \t]*\n.*?\n)---[ \t]*(?:\n|$)/s.exec(text) ?? [];
  if (!whole || !fenced) {
    return void report({
      file,
      line: 1,
      message: text.startsWith('{\\rtf')
        ? 'This is rich text. In TextEdit, choose Format > Make Plain Text, and save it again.'
        : 'The file must start with its fields between two "---" lines, such as "title: Careers".',
    });
  }
  const fields = fenced.replace('---', '').replace(/\u00a0 *$/gm, '');
  const body = whole.replace(/[^\n]/g, '') + text.slice(whole.length);

  // A line that cannot be read gets a harmless value, so that the others can still be checked.
  const lines = fields.split('\n');
  const unread = new Set<number>();
  let document = parseDocument(fields);
  for (let error = document.errors[0]; error; error = document.errors[0]) {
    const line = lineAt(lines.join('\n'), error.pos[0]);
    if (unread.has(line)) return undefined;
    unread.add(line);
    const isRepeated = error.code === 'DUPLICATE_KEY';
    const message = isRepeated
      ? 'This field is here twice. Delete one.'
      : 'Write "name: value", indented with spaces. Put a value in quotes "like this" if it holds ": " or starts with a symbol.';
    report({ file, line, message });
    const [, name = '', value = ''] = /^([ -]*\w+:)(.*)/.exec(lines[line - 1] ?? '') ?? [];
    lines[line - 1] = name && !isRepeated ? `${name} ${JSON.stringify(value.trim())}` : '';
    document = parseDocument(lines.join('\n'));
  }
  for (const offset of cutValues(document)) {
    const message = 'All from the # on would be lost. Put the whole value in quotes: "The #1 mistake".';
    report({ file, line: lineAt(lines.join('\n'), offset), message });
  }
  return { data: document.toJS(), body, lineOf: linesOfYaml(lines.join('\n')) };
}

/** Where running a data file failed, which may be in another file that it imports. */
function failureOf(error: Error, root: string, importer: string): ContentProblem {
  const frames = [...(error.stack ?? '').matchAll(/^ +at (?:.*\()?(.+\.ts):(\d+):\d+\)?$/gm)];
  const place = frames
    .map(([, path = '', line]) => ({ file: relative(root, path).replaceAll(sep, '/'), line: Number(line) }))
    .find(({ file }) => file.startsWith('content/'));
  const word = /^(\S+) is not defined$/.exec(error.message)?.[1];
  const message = word ? `Put this text in quotes: '${word}'.` : (error.message.split('\n')[0] ?? '');
  return { file: importer, ...place, message };
}

/** Opens these files together, since they import each other. Its `read` gives nothing for one that it has reported. */
export async function openContentFiles(root: string, files: string[], report: Report) {
  const texts = new Map<string, string | undefined>();
  for (const file of files) {
    const text = await readText(root, file, report);
    const error = text && file.endsWith('.ts') ? findSyntaxError(text) : undefined;
    if (error) report({ file, ...error });
    texts.set(file, error ? undefined : text);
  }
  const open = (file: string, virtualModules = {}) =>
    createJiti(import.meta.url, { moduleCache: false, virtualModules }).import<object>(join(root, file));

  /** With `company`, that stands for what company.ts exports, also in the files that import it. */
  async function run(file: string, company: object | undefined) {
    if (company && file === companyFile) return company;
    const module = company && { ...(await open(companyFile)), __esModule: true, default: company };
    const names = ['./', '../', '#content/'].flatMap((folder) => [`${folder}company`, `${folder}company.ts`]);
    const exported = await open(file, module && Object.fromEntries(names.map((name) => [name, module])));
    return 'default' in exported ? exported.default : exported;
  }

  return async function read(file: string, company?: object): Promise<Reading> {
    const text = texts.get(file);
    if (text === undefined) return undefined;
    if (!file.endsWith('.ts')) return readMdx(file, text, report);
    try {
      return { data: await run(file, company), lineOf: linesOfModule(text) };
    } catch (error) {
      // A file that is not valid is reported once, not by each that imports it.
      const isReported = /ParseError/.test(String(error)) && [...texts.values()].includes(undefined);
      texts.set(file, undefined);
      return void (isReported || report(failureOf(error as Error, root, file)));
    }
  };
}
