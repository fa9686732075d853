import { expect, test } from 'vitest';
import { parsePin, pinFiles, readPin } from './pinned.ts';
import { siteSteps } from './site-steps.ts';
import { writePin } from './steps.ts';

const parse = (text, encoding) => parsePin(Buffer.from(text, encoding));

const clean = `model: mobile-menu
screen: sideways
seed: 1e3
steps:
  - Press Menu, twice
  - Follow: Contact
  - lead-form: Write a message
  - Press Send
  - Must show: "Error: none"
`;
const read = {
  screen: 'sideways',
  seed: '1e3',
  steps: [
    { says: 'Start', value: 'mobile-menu' },
    { model: 'mobile-menu', says: 'Press Menu, twice' },
    { says: 'Follow', value: 'Contact' },
    { model: 'lead-form', says: 'Write a message' },
    { model: 'lead-form', says: 'Press Send' },
    { says: 'Must show', value: 'Error: none' },
  ],
};

test.each([
  ['as documented', clean],
  ['by Notepad', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', `\ufeff${clean}`, 'utf16le'],
  ['in a code fence', `\`\`\`yaml\n${clean}\`\`\`\n`],
  ['with tabs', clean.replaceAll('  - ', '\t-\t')],
  ['from a chat', clean.replaceAll(' ', '\u00a0').replaceAll('-\u00a0', '•\u00a0')],
  [
    'with no space after a dash or colon',
    clean.replaceAll('- ', '-').replaceAll(/(screen|Follow): /g, '$1:'),
  ],
  ['in other capitals', clean.replace('model: m', 'Model: M').replace('Press Send', 'press  send. ')],
  ['between markers, with an empty step', `---\n${clean}  -\n---\n`],
])('a pin saved %s is read alike', async (_, text, encoding) => {
  expect(await parse(text, encoding)).toEqual(read);
});

test.each([
  ['Press Send', 'Press Snd', 'line 8, Press Snd', /no step of lead-form\. The nearest is "Press Send"/],
  ['Press Send', 'Press Bing my', 'line 8, Press Bing my', /The nearest is "Press Bring my draft back"/],
  ['Press Send', 'Go back!', 'line 8, Go back!', /The nearest is "Go Back"/],
  ['Follow', 'Folow', 'line 6, Folow: Contact', /The nearest is "Follow"/],
  ['lead-form', 'leadform', 'line 7, leadform: Write a message', /The nearest is "lead-form"/],
  ['mobile-menu', 'mobile', 'line 1, model: mobile', /no model "mobile"\. The nearest is "mobile-menu"/],
  ['sideways', 'sidways', 'line 2, screen: sidways', /no screen "sidways"\. The nearest is "sideways"/],
  ['seed', 'sead', 'line 3, sead: 1e3', /no field "sead"\. The nearest is "seed"/],
  ['Follow: Contact', 'Open: //elsewhere', 'line 6, Open: //elsewhere', /like "Open: \/contact"/],
  ['Follow: Contact', 'Must show:', 'line 6, Must show:', /like "Must show: /],
  ['Follow: Contact', 'Go Back: twice', 'line 6, Go Back: twice', /takes nothing/],
  ['Follow: Contact', 'Must show: Question #2', 'line 6, Must show: Question #2', /"quotes"/],
  ['Follow: Contact', 'more-menu: Move the mouse away', /^line 6/, /on desktop, and this pin is on sideways/],
  ['"Error: none"', 'Error: none', 'line 9, Must show: Error: none', /"quotes"/],
  ['model: mobile-menu', '', 'line 5, Press Menu, twice', /Give the pin a "model"/],
  ['seed: 1e3', 'Screen: phone', 'line 3, Screen: phone', /"screen" is here twice/],
  [/$/, '---\nmodel: quiz', 'line 11, model: quiz', /A second pin/],
])('%s written as %s is a fault at its line', async (right, wrong, at, fault) => {
  expect(await parse(clean.replace(right, wrong))).toEqual({
    at: expect.stringMatching(at),
    fault: expect.stringMatching(fault),
  });
});

test('every step of the site is read back as it was written', async () => {
  const all = Object.entries(siteSteps).map(([says, { takes }]) => ({ says, value: takes?.example }));
  for (const steps of [read.steps, [...read.steps, ...all], [{ says: 'Open', value: '/#a' }, ...all]]) {
    const pin = { ...read, steps };
    const lines = (path) => path.steps.map(({ says, value }) => [says, value]);
    expect(lines(await parse(writePin(pin)))).toEqual(lines(pin));
  }
  expect(await parse(writePin(read))).toEqual(read);
});

test.each(pinFiles())('pinned/%s names only steps that exist', async (file) => {
  expect(await readPin(file)).not.toHaveProperty('fault');
});
