import { cheatSheet, oneOf, repeat, scatter } from '../challenge-kit.ts';
import type { Challenge } from '../schemas/challenges.ts';

const flag = 'flag{two_bytes_to_a_letter}';

const clutter = (from: number) =>
  repeat(30, (index) => ({
    text: `C:\\Hotel\\${oneOf(`folder ${from + index}`, ['Bills', 'Menus', 'Rota', 'Letters'])}\\${1000 + scatter(`file ${from + index}`, 9000)}.txt`,
    encoding: index % 4 === 0 ? ('utf16le' as const) : ('ascii' as const),
  }));

const challenge: Challenge = {
  title: 'Bones in the memory',
  summary: 'A note was typed and never saved. A piece of the computer’s memory still holds it.',
  track: 'forensics',
  minutes: 15,
  needs: 'A terminal with GNU strings and grep: Linux, or WSL on Windows',
  skill: 'pull text out of a binary file, in more than one encoding',
  story:
    'The keys of the reception’s Windows computer moved by themselves. A note appeared in the editor, and closed unsaved. You had the sense to copy the editor’s memory before switching anything off.',
  task: 'Most of this file is not text. Dig out the parts that are, and find the note.',
  files: [
    {
      kind: 'memory',
      name: 'editor.dmp',
      strings: [
        ...clutter(0),
        { text: 'editor: unsaved note with a flag is held as UTF-16LE, 2 bytes a character', encoding: 'ascii' },
        ...clutter(100),
        { text: `Dear clerk, you cannot close what was never open. ${flag}`, encoding: 'utf16le' },
        ...clutter(200),
      ],
    },
  ],
  hints: [
    '`strings editor.dmp` prints each run of readable characters. Send that through `grep flag`, and read what you get.',
    'Windows keeps text as UTF-16, with a zero byte after each English letter, so plain `strings` passes over it. Look up the option `-e` in `man strings`.',
  ],
  flag,
  walkthrough: {
    steps: [
      { text: 'Search the readable text. There is no flag, but one line says that the note is held as UTF-16LE.', command: 'strings editor.dmp | grep flag' },
      { text: 'In that encoding, flag is `66 00 6c 00 61 00 67 00`. The zeros break up every run, which is why the first search missed it.' },
      { text: 'Ask for 16-bit little-endian text. On anything from Windows, always run both searches.', command: 'strings -e l editor.dmp | grep flag' },
    ],
    defence:
      'Memory holds what never reaches the disk: passwords, keys and unsaved text. So guard crash dumps as you would secrets. In an incident, take a machine off the network but leave it on until its memory has been copied.',
    readNext: [cheatSheet('Secrets Management'), { label: 'How devices are watched', href: '/services/endpoint-detection' }],
  },
};

export default challenge;
