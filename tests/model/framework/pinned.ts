import { readdirSync, readFileSync } from 'node:fs';
import { isMap, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { decodeText } from '#scripts/content/read-file.ts';
import { modelNames } from './models.ts';
import { nameAmong } from './names.ts';
import { screens } from './screens.ts';
import { readSteps } from './steps.ts';

export const pinFolder = 'tests/model/pinned';

/** Notepad adds ".txt" unasked. */
export const isPinFile = (name) => /\.ya?ml(\.txt)?$/i.test(name);

export const pinFiles = () => readdirSync(new URL('../pinned/', import.meta.url)).filter(isPinFile);

/** As YAML wants it, whatever editor or chat it came through. */
function tidy(bytes) {
  try {
    return decodeText(bytes)
      .replace(/\r\n?/g, '\n')
      .replace(/^```.*/gm, '')
      .replaceAll('\u00a0', ' ')
      .replaceAll('\u200b', '')
      .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
      .replace(/^( *)[-–—•*](?: +|\t+|(?=\p{L}))/gmu, '$1- ')
      .replace(/^( *(?:model|screen|seed|checks)):(?=\S)/gim, '$1: ');
  } catch {
    throw new Error('The file is not in UTF-8. Save it again with that encoding.');
  }
}

const unquoted = (text) => text.trim().replace(/^[“‘](.*)[”’]$/s, '$1');

function textOf(node) {
  if (node === null || isScalar(node)) return unquoted(node?.value ?? '');
  throw new Error('Write one value here, on one line.');
}

/** `Follow: Contact` is a mapping to YAML, and text here. */
function stepTextOf(node) {
  if (!isMap(node)) return textOf(node);
  if (node.items.length !== 1) throw new Error('Begin each step with a dash of its own.');
  const [{ key, value }] = node.items;
  // A check would pass on what is left of its words.
  if (value?.type === 'PLAIN' && /^\S/.test(value.comment ?? ''))
    throw new Error(
      'YAML drops what follows " #". Put the words in "quotes", or a space after a comment\'s "#".',
    );
  return `${textOf(key)}: ${textOf(value)}`;
}

/** `lookAt(offset)` is told which part of the text is being read. */
async function readFields(text, lineCounter, lookAt) {
  // With this schema every value is text, so a seed such as 1e3 stays as it was written.
  const documents = [...parseAllDocuments(text, { schema: 'failsafe', lineCounter, prettyErrors: false })];
  for (const { message, pos } of documents.flatMap(({ errors }) => errors)) {
    lookAt(pos[0]);
    throw new Error(`${message}. Indent the steps alike, and put a value in "quotes" if it holds ": ".`);
  }
  const [contents, second] = documents
    .map((each) => each.contents)
    .filter((node) => node && node.value !== '');
  if (second) {
    lookAt(second.range[0]);
    throw new Error('A second pin begins here. Give it a file of its own.');
  }
  if (!isMap(contents)) throw new Error('A pin has the fields model, screen, seed, checks and steps.');

  const pin = { screen: 'phone', seed: 'model' };
  const written = [];
  const given = new Set();
  for (const { key, value } of contents.items) {
    lookAt(key.range[0]);
    const field = nameAmong(textOf(key), ['model', 'screen', 'seed', 'checks', 'steps'], 'field');
    if (given.has(field)) throw new Error(`The field "${field}" is here twice. Delete one.`);
    given.add(field);
    if (field === 'steps') {
      if (!isSeq(value)) throw new Error('Put each step on a line of its own, after "- ".');
      written.push(...value.items.filter((node) => node.value !== ''));
    } else if (field === 'model') pin.model = nameAmong(textOf(value), modelNames, field);
    else if (field === 'screen') pin.screen = nameAmong(textOf(value), Object.keys(screens), field);
    else if (field === 'checks') pin.checks = nameAmong(textOf(value), ['models', 'promises'], 'check');
    else pin.seed = textOf(value);
  }
  if (written.length === 0) throw new Error('The pin has no steps.');

  const opening = pin.model ? [`Start: ${pin.model}`] : [];
  const texts = written.map((node) => {
    lookAt(node.range[0]);
    return stepTextOf(node);
  });
  const steps = await readSteps([...opening, ...texts], pin.screen).catch((error) => {
    lookAt(written[Math.max(0, error.place - opening.length)].range[0]);
    throw error;
  });
  return { screen: pin.screen, seed: pin.seed, checks: pin.checks, steps };
}

/** A pin's `screen`, `seed`, `checks` and `steps`; or its `fault`, and the line that this is `at`. */
export async function parsePin(bytes) {
  const lineCounter = new LineCounter();
  let at = 'the file';
  try {
    const text = tidy(bytes);
    return await readFields(text, lineCounter, (offset) => {
      const { line } = lineCounter.linePos(offset);
      at = `line ${line}, ${text.split('\n')[line - 1].trim().replace(/^- /, '')}`;
    });
  } catch (error) {
    return { at, fault: error.message };
  }
}

export const readPin = (file) => parsePin(readFileSync(new URL(`../pinned/${file}`, import.meta.url)));
