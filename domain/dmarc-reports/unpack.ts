import { Gunzip, type UnzipFileInfo, unzipSync } from 'fflate';
import PostalMime from 'postal-mime';
import { limits } from './limits.ts';
import { Unreadable } from './problems.ts';

/** A file inside another. It is opened when its turn comes, so that one file's fault is its own. */
export interface Inner {
  name?: string;
  size: number;
  open: () => Uint8Array | Promise<Uint8Array>;
}

/** Deflate expands a thousandfold at most, so one slice cannot overshoot the limit by much. */
const sliceBytes = 16_384;

/** A gzip ends with the size of its last member. Mimecast and others add bytes after that. */
function endsWhole(packed: Uint8Array, memberSize: number): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  for (let at = packed.length - 4; at >= 16; at--) if (view.getUint32(at, true) === memberSize) return true;
  return false;
}

export function gunzip(packed: Uint8Array): Inner[] {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    chunks.push(chunk);
  });
  let memberStart = 0;
  stream.onmember = () => {
    memberStart = size;
  };
  try {
    for (let at = 0; at < packed.length && size <= limits.fileBytes; at += sliceBytes)
      stream.push(packed.subarray(at, at + sliceBytes));
  } catch {
    // Bytes after the end are a fault to the library, and none to us.
  }
  if (size <= limits.fileBytes && !endsWhole(packed, size - memberStart))
    throw new Unreadable('damaged-archive');
  const open = () => {
    const whole = new Uint8Array(size);
    let at = 0;
    for (const chunk of chunks.splice(0)) {
      whole.set(chunk, at);
      at += chunk.length;
    }
    return whole;
  };
  return [{ size, open }];
}

const isClutter = (name: string) =>
  /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/.test(name);
/** Each call goes through the zip's whole list, so neighbours are unpacked together. */
const groupBytes = 8_000_000;

/** The library does not tell. Folders come first, and have no password. */
function hasPassword(zip: Uint8Array): boolean {
  const word = (at: number) => (zip[at] ?? 0) + 256 * (zip[at + 1] ?? 0);
  let at = 0;
  while (zip[at + 29 + word(at + 26)] === 0x2f) at += 30 + word(at + 26) + word(at + 28);
  return word(at) === 0x4b50 && word(at + 2) === 0x0403 && word(at + 6) % 2 === 1;
}

export function unzip(zip: Uint8Array): Inner[] {
  if (hasPassword(zip)) throw new Unreadable('password');
  const entries: UnzipFileInfo[] = [];
  function extract(isWanted: (entry: UnzipFileInfo, place: number) => boolean) {
    let place = 0;
    try {
      return new Map(Object.entries(unzipSync(zip, { filter: (entry) => isWanted(entry, place++) })));
    } catch {
      throw new Unreadable('damaged-archive');
    }
  }
  extract((entry) => entries.push(entry) < 0);

  let group = { end: 0, files: new Map<string, Uint8Array>() };
  function open({ name, compression }: UnzipFileInfo, first: number): Uint8Array {
    // Neither stored nor deflated.
    if (compression !== 0 && compression !== 8) throw new Unreadable('other-archive');
    if (first >= group.end) {
      // A name may come twice in a zip, and only once in a group.
      const names = new Set<string>();
      for (
        let bytes = 0, next = entries[first];
        next && !names.has(next.name);
        next = entries[first + names.size]
      ) {
        bytes += next.originalSize;
        if (bytes > groupBytes) break;
        names.add(next.name);
      }
      group = { end: first + names.size, files: new Map() };
      try {
        group.files = extract((_, place) => place >= first && place < group.end);
      } catch {
        // One of them is damaged. Each is then tried alone.
      }
    }
    return group.files.get(name) ?? extract((_, place) => place === first).get(name) ?? new Uint8Array();
  }

  return entries.flatMap((entry, place) =>
    isClutter(entry.name)
      ? []
      : { name: entry.name, size: Math.max(entry.size, entry.originalSize), open: () => open(entry, place) },
  );
}

const inner = (bytes: Uint8Array, name?: string): Inner => ({ name, size: bytes.length, open: () => bytes });
const ofText = (text: string, name?: string) => inner(new TextEncoder().encode(text), name);

/** With a sender and a time, or bare as Thunderbird writes it. */
export const mailboxLine = /^From (?:\S+ .*\d\d:\d\d.*|-? ?)\r?\n/m;

/** A mailbox's export, such as Google Takeout's: mails in a row, each after a line that starts with "From ". */
export const splitMailbox = (text: string): Inner[] =>
  text
    .split(mailboxLine)
    .slice(1)
    .map((mail, place) => ofText(mail, `mail ${place + 1}`));

/** A forwarded mail is one of them. Pictures and signatures are passed over. */
export async function attachmentsOf(saved: Uint8Array): Promise<Inner[]> {
  const {
    attachments,
    subject = '',
    text = '',
  } = await PostalMime.parse(saved, { forceRfc822Attachments: true }).catch(() => {
    throw new Unreadable('not-a-report');
  });
  const isFailureReport =
    attachments.some(({ mimeType }) => mimeType === 'message/feedback-report') ||
    /\bDMARC (failure|forensic) report\b/i.test(subject);
  if (isFailureReport) throw new Unreadable('failure-report');

  const files = attachments
    .filter(({ mimeType }) => !/^image\/|signature/.test(mimeType))
    .map(({ content, filename }) =>
      typeof content === 'string'
        ? ofText(content, filename ?? undefined)
        : inner(new Uint8Array(content), filename ?? undefined),
    );
  const reportAt = text.search(/<(\w+:)?feedback[\s>]/);
  return reportAt < 0 ? files : [...files, ofText(text.slice(reportAt))];
}
