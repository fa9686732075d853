import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import dns from 'dns-packet';
import ipaddr from 'ipaddr.js';
import PostalMime from 'postal-mime';
import sharp from 'sharp';
import { expect } from 'vitest';
import { decode } from '#domain/practice/decoder.ts';
import { filterLines } from '#domain/practice/log-filter.ts';
import { fetchFile } from './given.ts';
import { readCapture } from './read-capture.ts';

const decoded = (method, text, key = '') => decode(method, text, key).output;
const grep = (text, filter) => filterLines(text, filter).map(({ line }) => line);
const flagIn = (text) => /flag\{.*?\}/.exec(text)?.[0];
const distinct = (items) => [...new Set(items)];
const column = (lines, index) => lines.map((line) => line.split(/ +/).at(index));
const addressIn = (text) => /\[([\d.]+)\]/.exec(text)[1];

/** A deduction leaves one candidate. More would make the answer a guess. */
function theOnly(candidates) {
  expect(candidates).toHaveLength(1);
  return candidates[0];
}

/** Each walkthrough's method, by slug. It gets `givenFor(slug)`, and returns the flag. */
export const solutions = {
  'a-whisper-in-hex': ({ exhibits: [slip] }) => flagIn(decoded('hex', slip)),

  'the-turning-portrait'({ exhibits: [plate] }) {
    const places = /(\w)\w{3}\{/.exec(plate)[1].charCodeAt(0) - 'f'.charCodeAt(0);
    return flagIn(decoded('shift', plate, String(places)));
  },

  'three-shrouds'({ exhibits: [value] }) {
    expect(value).toMatch(/%3D$/);
    return flagIn(decoded('hex', decoded('base64', decoded('percent', value))));
  },

  'the-masked-guest': ({ exhibits: [card] }) =>
    flagIn(decoded('xor', card, decoded('xor', card, 'flag{').slice(0, 5))),

  'the-unsalted-crypt'({ file }) {
    const [, wanted] = /manager:(\w+)/.exec(file('hashes.txt'));
    const words = String(file('words.txt')).trim().split('\n');
    const numbers = Array.from({ length: 100 }, (_, number) => String(number).padStart(2, '0'));
    const guesses = words.flatMap((a) => words.flatMap((b) => numbers.map((number) => `${a}_${b}${number}`)));
    expect(guesses).toHaveLength(160_000);
    return `flag{${guesses.find((guess) => createHash('sha256').update(guess).digest('hex') === wanted)}}`;
  },

  'behind-the-wallpaper'({ exhibits: [source] }) {
    const lines = source.split('\n');
    return (
      /piece1: (\S+)/.exec(lines[21])[1] +
      /value="(.*)"/.exec(lines[10])[1] +
      /piece3: "(.*)"/.exec(lines[17])[1]
    );
  },

  'the-seance-ticket': ({ exhibits: [token] }) =>
    JSON.parse(decoded('base64', token.split('.')[1])).door_word,

  'the-bill-for-room-13'({ exhibits: [book], links }) {
    const mine = theOnly(links);
    const rooms = column(book.split('\n'), -1);
    const placesEarlier = rooms.indexOf(/Room: +(\d+)/.exec(fetchFile(mine))[1]) - rooms.indexOf('13');
    return flagIn(fetchFile(mine.replace(/\d+(?=\.txt)/, (number) => number - placesEarlier)));
  },

  'the-stolen-cookie'({ exhibits: [answer, tests] }) {
    const cookies = column(grep(tests, '200'), 0).map((name) =>
      theOnly(grep(answer, `${name}=`)).split('; '),
    );
    const [guarded, exposed] = cookies;
    const attribute = theOnly(guarded.slice(1).filter((each) => !exposed.includes(each)));
    return `flag{${/ (\w+)=/.exec(exposed[0])[1]}_${attribute.toLowerCase()}}`;
  },

  'the-cursed-query'({ exhibits: [code] }) {
    const pasted = filterLines(code, 'db.run f"').map(({ number, line }) => ({
      number,
      origin: new RegExp(`^ +${/\{(\w+)\}/.exec(line)[1]} = (.*)`, 'm').exec(code)[1],
    }));
    const { number, origin } = theOnly(pasted.filter(({ origin }) => !/^(int|ORDERS\.get)\(/.test(origin)));
    return `flag{${number}_${/args\["(\w+)"\]/.exec(origin)[1]}}`;
  },

  'the-mummys-lullaby'({ file }) {
    expect(file('lullaby.mp3').toString('hex', 0, 2)).toBe('1f8b');
    return flagIn(gunzipSync(file('lullaby.mp3')));
  },

  async 'the-spirit-photograph'({ file }) {
    const { exif } = await sharp(file('window.jpg')).metadata();
    return flagIn(decoded('base64', theOnly(exif.toString('latin1').match(/[\w+/=]{20,}/g))));
  },

  'the-clock-that-lied'({ exhibits: [server, door] }) {
    const day = 24 * 60;
    const minuteOf = (line) => Date.parse(`1970-01-01T${line.slice(0, 8)}Z`) / 60_000;
    const ahead = Math.round(
      minuteOf(theOnly(grep(door, 'battery'))) - minuteOf(theOnly(grep(server, 'lost'))),
    );
    const deleted = (minuteOf(theOnly(grep(server, 'deleted'))) + ahead) % day;
    const inside = distinct(column(grep(door, 'out'), -1)).filter((name) => {
      const [came, left] = grep(door, name).map(minuteOf);
      return came < deleted && deleted < left;
    });
    return `flag{${theOnly(inside)}_${ahead - 330}}`;
  },

  'bones-in-the-memory'({ file }) {
    const strings = (encoding) =>
      file('editor.dmp')
        .toString(encoding)
        .match(/[ -~]{4,}/g)
        .join('\n');
    expect(theOnly(grep(strings('latin1'), 'flag'))).toContain('UTF-16LE');
    // A string may start on an odd byte, so the pairs are matched one by one.
    const wide = file('editor.dmp')
      .toString('latin1')
      .match(/([ -~]\0){4,}/g)
      .join('\n');
    return flagIn(wide.replaceAll('\0', ''));
  },

  'voices-on-the-wire'({ file }) {
    const packets = readCapture(file('boiler.pcap'));
    const wasAccepted = ({ fromPort }) =>
      packets.some(({ toPort, data }) => toPort === fromPort && data.includes('200 OK'));
    const { data } = theOnly(
      packets.filter(({ data }) => data.includes('GET /controls')).filter(wasAccepted),
    );
    return `flag{${decoded('base64', /Basic (\S+)/.exec(data)[1]).split(':')[1]}}`;
  },

  'the-midnight-lookups'({ file }) {
    const unanswered = readCapture(file('midnight.pcap'))
      .map(({ data }) => dns.decode(data))
      .filter(({ rcode }) => rcode === 'NXDOMAIN')
      .map(({ questions }) => questions[0].name);
    const digits = distinct(unanswered)
      .sort()
      .map((name) => name.split('.')[1])
      .join('');
    const bits = digits.replace(/./g, (digit) =>
      'abcdefghijklmnopqrstuvwxyz234567'.indexOf(digit).toString(2).padStart(5, '0'),
    );
    return flagIn(gunzipSync(Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)))));
  },

  'knocking-at-midnight'({ exhibits: [log] }) {
    const triedOthers = (line) => distinct(column(grep(log, column([line], -1)[0]), -3)).length > 1;
    const breakIn = theOnly(grep(log, 'accepted').filter(triedOthers));
    return `flag{${column([breakIn], -3)}_${column([breakIn], -1)}}`;
  },

  async 'a-letter-from-the-dead'({ file }) {
    const { headers, replyTo } = await PostalMime.parse(file('letter.eml'));
    const trusted = headers.filter(
      ({ key, value }) => key === 'received' && /by \S+\.hollowpine\.example/.test(value),
    );
    return `flag{${addressIn(trusted.at(-1).value)}_${theOnly(replyTo).address.split('@')[1]}}`;
  },

  'the-uninvited-sender'({ exhibits: [zone] }) {
    const records = Object.fromEntries(zone.split('\n\n').map((record) => record.split('\n')));
    const matchesFrom = (name) =>
      [...records[name].matchAll(/(ip4|include):(\S+)/g)].flatMap(([, kind, value]) => {
        if (kind === 'include') return matchesFrom(value);
        const [first, bits = 32] = value.split('/');
        return ipaddr.parse('203.0.113.77').match(ipaddr.parse(first), Number(bits))
          ? [`${name}_${2 ** (32 - bits)}`]
          : [];
      });
    return `flag{${theOnly(matchesFrom('hollowpine.example'))}}`;
  },

  'footprints-in-the-log'({ exhibits: [log] }) {
    const probers = distinct(column(grep(log, '404 -spa -office'), 1));
    const signIn = theOnly(probers.flatMap((address) => grep(log, `${address} login 302`)));
    const theft = theOnly(grep(log, `${column([signIn], 2)} .csv 200`));
    return `flag{${column([theft], 1)}_${/office\/(\S+)/.exec(theft)[1]}}`;
  },
};
