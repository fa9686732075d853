import { decodeBase64 } from '../base64.ts';

export const methods = ['base64', 'hex', 'percent', 'shift', 'xor'] as const;
export type Method = (typeof methods)[number];

const longestInput = 5000;

type Decoded = { ok: true; output: string } | { ok: false; problem: string };

const give = (output: string): Decoded => ({ ok: true, output });
const refuse = (problem: string): Decoded => ({ ok: false, problem });

/** Control codes show as dots, as in a hex dump, so that a wrong key still gives something to look at. */
const show = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replace(/[^\P{Cc}\n]/gu, '·');

function fromHex(text: string, key: Uint8Array): Decoded {
  const digits = text.replace(/0x|\\x|[\s:,]/gi, '');
  const [stranger] = /[^\da-f]/iu.exec(digits) ?? [];
  if (stranger) return refuse(`“${stranger}” is not a hex digit. Hex uses 0 to 9 and a to f.`);
  if (digits.length % 2 === 1) return refuse('Hex digits come in pairs, and one is left over.');
  const byteAt = (index: number) => Number.parseInt(digits.slice(2 * index, 2 * index + 2), 16);
  return give(
    show(
      Uint8Array.from(
        { length: digits.length / 2 },
        (_, index) => byteAt(index) ^ (key[index % key.length] ?? 0),
      ),
    ),
  );
}

function fromBase64(text: string): Decoded {
  // The site's Base64 tool sees through these two by itself. Here, seeing through them is the challenge.
  if (/%[\da-f]{2}/i.test(text))
    return refuse('“%” is not in the Base64 alphabet. Another layer lies over it.');
  const result = decodeBase64(text);
  if (!result.ok) return refuse(result.problem);
  if (result.kind === 'jwt') return refuse('“.” is not in the Base64 alphabet. Decode one part at a time.');
  // Shown as hex, the bytes would pass for another layer to decode.
  return result.kind === 'hex' ? refuse('As Base64, this does not give text. Try another method.') : result;
}

function fromPercent(text: string): Decoded {
  try {
    return give(decodeURIComponent(text));
  } catch {
    return refuse('Each % must be followed by two hex digits, and together they must spell text.');
  }
}

function shiftBack(text: string, key: string): Decoded {
  if (!/^-?\d{1,3}$/.test(key)) return refuse('For the key, type how many places to shift back, such as 3.');
  const places = 26 - (Number(key) % 26);
  return give(
    text.replace(/[a-z]/gi, (letter) => {
      const first = (letter < 'a' ? 'A' : 'a').charCodeAt(0);
      return String.fromCharCode(first + ((letter.charCodeAt(0) - first + places) % 26));
    }),
  );
}

const decoders: Record<Method, (text: string, key: string) => Decoded> = {
  base64: fromBase64,
  hex: (text) => fromHex(text, new Uint8Array()),
  percent: fromPercent,
  shift: shiftBack,
  xor: (text, key) => (key ? fromHex(text, new TextEncoder().encode(key)) : refuse('Type a key, as text.')),
};

export const takesKey = (method: Method) => method === 'shift' || method === 'xor';

/** Undoes one layer of encoding. */
export function decode(method: Method, text: string, key: string): Decoded {
  if (text.length > longestInput)
    return refuse('That is more than 5,000 characters. Paste only the encoded part.');
  return decoders[method](text.trim(), key.trim());
}
