import { cheatSheet, sha256 } from '../challenge-kit.ts';
import type { Challenge } from '../schemas/challenges.ts';

const flag = 'flag{signed_is_not_sealed}';

const part = (fields: object) => Buffer.from(JSON.stringify(fields)).toString('base64url');
const token = [
  part({ alg: 'HS256', typ: 'JWT' }),
  part({ sub: 'night-clerk', role: 'guest', exp: 1761942600, door_word: flag }),
  Buffer.from(sha256('the medium’s seal'), 'hex').toString('base64url'),
].join('.');

const challenge: Challenge = {
  title: 'The séance ticket',
  summary: 'The medium says that her sign-in tokens are signed, so nobody can read them.',
  track: 'web',
  minutes: 8,
  skill: 'read the claims of a JSON Web Token, and say what its signature does not protect',
  story:
    'Tickets to tonight’s séance are issued online. The medium has put the secret word for the door inside each one. “It is quite safe,” she says. “The tickets are signed.” Your browser sends yours with every request.',
  task: 'Read the secret word out of your ticket.',
  exhibits: [{ title: 'Your ticket', text: token }],
  decoder: true,
  hints: [
    'Two dots divide the ticket into three parts, and it starts with `eyJ`. That is a JSON Web Token, or JWT.',
    'Each part is Base64 by itself. In the decoder, delete all but the part between the two dots, which holds the claims.',
  ],
  flag,
  walkthrough: {
    steps: [
      { text: '`eyJ` is how `{"` and a letter begin in Base64. With the two dots, it marks a JWT: header, claims and signature.' },
      { text: 'Decode each part by itself as Base64, without the dots. The first is the header, and names the way it was signed, `HS256`. The second holds the claims, which say who you are, your role and when the ticket expires.' },
      { text: 'The claim `door_word` is the flag. You needed no key: the signature lets the server notice a change, and hides nothing.' },
    ],
    defence:
      'Put nothing in a signed token that its holder may not read. Keep secrets on the server, check the signature and the expiry on every request, and treat a token in a log or a screenshot as a leaked password.',
    readNext: [cheatSheet('Session Management'), { label: 'Read a token in the Base64 tool', href: '/resources#base64-decode' }],
  },
  fits: { game: ['mobile-guardian'], quiz: ['Malicious apps'] },
};

export default challenge;
