import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { excerpt } from '../checks/wording.ts';
import { addReport } from './add-report.ts';
import type { Collection } from './collection.ts';
import { limits } from './limits.ts';
import { Unreadable } from './problems.ts';
import { readXml } from './read-xml.ts';
import type { AggregateReport } from './report.ts';
import { attachmentsOf, gunzip, type Inner, mailboxLine, splitMailbox, unzip } from './unpack.ts';

export type ChosenFile = Pick<File, 'name' | 'size' | 'arrayBuffer'>;

export interface Progress {
  files: number;
  reports: number;
}

const startsWith = (bytes: Uint8Array, ...marks: number[]) =>
  marks.every((mark, place) => bytes[place] === mark);

/** RAR, 7z and tar. They may show some of their reports as plain text, and hide the rest. */
const otherArchive = /^(Rar!|7z\xbc\xaf|.{257}ustar)/s;

/** By what it holds, whatever it is called. */
async function contentsOf(bytes: Uint8Array): Promise<{ files: Inner[] } | { reports: AggregateReport[] }> {
  if (startsWith(bytes, 0x1f, 0x8b)) return { files: gunzip(bytes) };
  if (startsWith(bytes, 0x50, 0x4b)) return { files: unzip(bytes) };
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) throw new Unreadable('outlook-message');
  if (otherArchive.test(String.fromCharCode(...bytes.subarray(0, 262))))
    throw new Unreadable('other-archive');

  const text = legacyHookDecode(bytes).trimStart();
  if (!text) throw new Unreadable('empty');
  if (text.startsWith('<')) return { reports: readXml(text) };
  if (text.startsWith('{'))
    throw new Unreadable(text.includes('"policy-type"') ? 'tls-report' : 'not-a-report');
  if (text.slice(0, 500).search(mailboxLine) === 0) return { files: splitMailbox(text) };
  if (/^Feedback-Type:/i.test(text)) throw new Unreadable('failure-report');
  // Past a mark at the start, or in UTF-16, the mail's own bytes would not be read.
  if (/^[\w-]+:/.test(text))
    return {
      files: await attachmentsOf(
        /\w/.test(String.fromCharCode(bytes[0] ?? 0)) ? bytes : new TextEncoder().encode(text),
      ),
    };
  // Copied from a browser, a report comes after a sentence about its style sheet.
  if (/^[^\0]{0,1000}<(\w+:)?feedback/.test(text)) return { reports: readXml(text) };
  throw new Unreadable('not-a-report');
}

/** Adds the files' reports to `collection`, and the cause for each file that gave none. */
export async function readFiles(
  collection: Collection,
  chosen: ChosenFile[],
  onProgress: (progress: Progress) => void,
) {
  const left = { files: limits.files, bytes: limits.totalBytes };
  const progress = { files: 0, reports: 0 };

  // Before any of them is unpacked.
  function takeRoomFor(files: Inner[]) {
    left.files -= files.length;
    for (const { size } of files) left.bytes -= Math.min(size, limits.fileBytes);
    if (left.files < 0 || left.bytes < 0) throw new Unreadable('too-much');
  }

  async function read({ size, open }: Inner, path: string[], depth: number) {
    try {
      if (depth === 0) takeRoomFor([{ size, open }]);
      if (size > limits.fileBytes) throw new Unreadable('too-large');
      if (depth > limits.nesting) throw new Unreadable('too-deep');
      const contents = await contentsOf(await open());
      if ('reports' in contents) {
        for (const report of contents.reports) addReport(collection, report);
        progress.reports += contents.reports.length;
        return onProgress(progress);
      }
      if (contents.files.length === 0) throw new Unreadable('nothing-inside');
      takeRoomFor(contents.files);
      for (const file of contents.files) {
        if (left.files >= 0 && left.bytes >= 0)
          await read(file, file.name ? [...path, excerpt(file.name, 200)] : path, depth + 1);
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      collection.problems.push({ path, cause: error.code });
    }
  }

  // A file that is chosen again has been saved afresh.
  const names = new Set(chosen.map(({ name }) => excerpt(name, 200)));
  collection.problems = collection.problems.filter(({ path: [name = ''] }) => !names.has(name));

  for (const file of chosen) {
    const open = () =>
      file.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        () => Promise.reject(new Unreadable('not-opened')),
      );
    await read({ size: file.size, open }, [excerpt(file.name, 200)], 0);
    progress.files++;
    onProgress(progress);
    if (left.files < 0 || left.bytes < 0) break;
  }
}
