import { countOf } from '../wording.ts';
import { limits } from './limits.ts';

const megabytes = (bytes: number) => `${countOf(bytes / 1_000_000)} MB`;

export const causes = {
  empty: 'It is empty.',
  'not-opened': 'The browser could not open it. If it is a folder, choose the files inside.',
  'not-a-report': 'It is not a DMARC aggregate report, nor a zip, gzip or saved mail that could hold one.',
  'failure-report':
    'It is a DMARC failure report, about one message. This tool reads the daily aggregate reports.',
  'tls-report': 'It is a TLS report, about mail on its way to you. It says nothing about DMARC.',
  'outlook-message':
    'It is an Outlook .msg file or an old Office document. Save the mail’s attachment, and open that.',
  'nothing-inside': 'It holds no report.',
  'cut-short': 'The report is cut short, so none of it is counted. Save it again from the mail.',
  damaged:
    'The report is damaged: its domain, its dates or one of its rows cannot be read. None of it is counted.',
  'damaged-archive': 'It cannot be unpacked: it is damaged or cut short. Save it again from the mail.',
  'other-archive':
    'It is packed in a way that this tool does not read, such as tar, RAR or 7z. Unpack it yourself, and open the files.',
  password: 'It has a password. Unpack it yourself, and open the files.',
  'too-large': `It is over ${megabytes(limits.fileBytes)}, packed or unpacked. If it holds many reports, open them in parts.`,
  'too-deep': `It is packed more than ${limits.nesting} layers deep.`,
  'too-much': `The limit for one go is ${countOf(limits.files)} files and ${megabytes(limits.totalBytes)} unpacked. This file and those after it were not read: add them in parts.`,
};

export type Cause = keyof typeof causes;

export interface Problem {
  /** The file that was chosen, then those inside it. */
  path: string[];
  cause: Cause;
}

export class Unreadable extends Error {
  constructor(readonly code: Cause) {
    super(code);
  }
}
