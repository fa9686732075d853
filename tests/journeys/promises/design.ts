// What docs/stored-data.md says of typed text. A field that is not named here is kept for the tab, and may be mailed.
import cases from '#content/emergency-cases.ts';
import companion from '#content/emergency-companion.ts';
import ownWords from '#content/search-own-words.ts';
import { apiPaths } from '#domain/api.ts';

const inAnyLanguage = (...texts) => texts.flatMap(Object.values);
const leads = Object.values(apiPaths.leads);

const toolPages = /^\/($|tools|resources)/;
const neverLeaves = { places: [] };
const exceptions = [
  [({ isSearch }) => isSearch, { lasts: 'view', places: ['address'] }],
  [({ label }) => label === 'Password to check', { lasts: 'view', ...neverLeaves }],
  [({ label }) => inAnyLanguage(cases.bankMessage.label).includes(label), { lasts: 'view', ...neverLeaves }],
  [({ label }) => /^Text to (en|de)code/.test(label), { lasts: 'load', ...neverLeaves }],
  [
    ({ label }) => ['Response headers', 'Encoded text', ...inAnyLanguage(ownWords.label)].includes(label),
    { lasts: 'load', ...neverLeaves },
  ],
  [({ label }) => label === 'Key', { holdsOneValue: true, lasts: 'load', ...neverLeaves }],
  [({ label }) => label === 'Flag', { holdsOneValue: true, places: ['tab'] }],
  [({ path }) => path.startsWith('/haunted-hex/'), { places: ['tab'] }],
  [
    ({ path }) => toolPages.test(path),
    { holdsOneValue: true, places: ['tab', 'address', ...leads, ...Object.values(apiPaths.checks)] },
  ],
];

/**
 * `lasts`: as long as the `view` is up, until the next `load`, or for the `tab`. `places`: where it may be found, which
 * is in the `tab`'s storage, in an `address`, or in a request to one of the paths.
 */
export const designOf = (typing) => ({
  lasts: 'tab',
  places: ['tab', ...leads],
  ...exceptions.find(([applies]) => applies(typing))?.[1],
});

const discarding = [
  ...['Clear', 'Start afresh', 'Start anew', 'Yes, reset'],
  ...inAnyLanguage(companion.notes.erase, cases.keeping.yes, cases.rows.remove),
];
const replacing = [
  ...['Generate password', 'Decode this result', 'Continue with', 'Check everything'],
  ...inAnyLanguage(cases.cases.start, cases.bankMessage.add, cases.bankMessage.discard),
  ...inAnyLanguage(cases.cases.name).map((name) => name.split('{')[0]),
];

/** Whether a control of this name says that it takes typed text away, or shows other text in its place. */
export const takesTextAway = (name) => [...discarding, ...replacing].some((start) => name.startsWith(start));

const keeping = [
  ...inAnyLanguage(companion.notes.keep).map((words) => [words, /\/emergency/]),
  ['Keep this domain', toolPages],
];

/** The pages whose typed text may be on the device, once a control of this name has been pressed. */
export const keptOnDeviceBy = (name) => keeping.find(([start]) => name.startsWith(start))?.[1];

/** The part of the site whose pages share their saved work. */
export const areaOf = (path) =>
  [/\/emergency/, /\/haunted-hex/, toolPages].find((area) => area.test(path))?.source ?? path;
