import type { Article } from '#content/schemas/articles.ts';
import type { Company } from '#content/schemas/company.ts';
import { listsOfClaims } from './claims.ts';
import type { ContentProblem } from './content-error.ts';
import { type Content, type ContentEntry, entriesOf } from './load.ts';
import { picturesInProse } from './prose.ts';
import { records, strings } from './walk.ts';

/** What becomes of each kind of item on the way to the live site. */
export const consequences = {
  placeholder: 'a deploy refuses while one is left',
  legal: 'a deploy refuses while one is left',
  sample: 'left out of the live site',
  claim: 'left out of the live site until confirmed',
  confirm: 'shown on the live site as written',
  copy: 'shown on the live site as written',
  'old-name': 'shown on the live site as written',
  alt: 'shown, but a visitor who cannot see it is told nothing',
};

export interface OpenItem extends ContentProblem {
  kind: keyof typeof consequences;
}

/** Names kept for examples (RFC 2606), numbers or streets that start with zeros, and the manual's examples. */
export function isPlaceholder(detail: string): boolean {
  const isExampleHost = /(^|[./@])(example\.(com|net|org)|[\w-]+\.(example|invalid|test))([/:?#]|$)/i.test(
    detail,
  );
  const isZeroNumber = /^(\+\d{1,3}[ -]?)?0{5}/.test(detail.replace(/(?<=0)[ -]/g, ''));
  return isExampleHost || isZeroNumber || /^0+ |\bExample Road\b|\/your-name\/?$|PTC0{6}$/i.test(detail);
}

function placeholders({ file, data }: ContentEntry<Company>): OpenItem[] {
  const { siteUrl, phones, mailboxes, address, links, social, registrationNumber } = data;
  return [...records({ siteUrl, phones, mailboxes, address, links, social, registrationNumber })].flatMap(
    ({ record, path }) =>
      Object.entries(record)
        .filter(([, value]) => typeof value === 'string' && isPlaceholder(value))
        .map(([key, value]) => ({
          file,
          field: [...path, key].join('.'),
          kind: 'placeholder',
          message: `Replace "${value}".`,
        })),
  );
}

const namingFields = ['name', 'title', 'label', 'question', 'text'];

function describeSample(record: Record<string, unknown>): string {
  const name = namingFields.map((field) => record[field]).find((value) => typeof value === 'string');
  const shortName = name?.replace(/^(.{60}\S*) .*/s, '$1…');
  return `${shortName ? `"${shortName}"` : 'This'} is invented. Replace it and delete its flag, or delete it.`;
}

function flags({ file, data }: ContentEntry, isLegal: boolean): OpenItem[] {
  return [...records(data)].flatMap(({ record, path }) => {
    const item = (flag: string, kind: OpenItem['kind'], message: string) => [
      { file, field: [...path, flag].join('.'), kind, message },
    ];
    const kindOfQuestion = listsOfClaims.includes(path.at(-2) ?? '') ? 'claim' : 'confirm';
    return [
      ...(record.sample === true ? item('sample', 'sample', describeSample(record)) : []),
      ...(typeof record.confirm === 'string'
        ? item('confirm', isLegal ? 'legal' : kindOfQuestion, record.confirm)
        : []),
    ];
  });
}

function textsOf(data: unknown) {
  return [...strings(data)].filter(({ path }) => path.at(-1) !== 'confirm');
}

/** A service is made by copying another. Which of two is the copy cannot be told, so both are listed. */
function copiedServices(services: ContentEntry[]): OpenItem[] {
  const ownFields = /^(name|summary|situation|headline|lead)$/;
  // Services share their short labels and headings on purpose.
  const prose = services.map(({ file, data }) => ({
    file,
    texts: textsOf(data).filter(({ text, path }) => text.length > 80 || ownFields.test(path.join('.'))),
  }));
  return prose.flatMap(({ file, texts }) =>
    prose.flatMap((other) => {
      const same = texts.filter(({ text }) => other.texts.some((twin) => twin.text === text));
      if (other.file === file || !same[0]) return [];
      const count = same.length === 1 ? 'This text is' : `This text and ${same.length - 1} more are`;
      const message = `${count} the same as in ${other.file}. Rewrite whichever service is the copy.`;
      return [{ file, field: same[0].path.join('.'), kind: 'copy' as const, message }];
    }),
  );
}

const shippedName = /every ?bit/i;

function tracesOfShippedName(content: Content): OpenItem[] {
  if (entriesOf<Company>(content, 'company').every(({ data }) => shippedName.test(data.name))) return [];
  const message = 'This still has the name that the site came with. Rewrite it.';
  return content.entries.flatMap(({ file, data }) =>
    textsOf(data)
      .filter(({ text }) => shippedName.test(text))
      .map(({ path }) => ({ file, field: path.join('.'), kind: 'old-name' as const, message })),
  );
}

/** The site does keep one, so a policy that denies it must not go live. */
function denialsOfCopies({ file, data }: ContentEntry): OpenItem[] {
  const message =
    'The site keeps a copy of each lead. Say so, with <LeadCopyPeriod /> in the text for how long.';
  return textsOf(data)
    .filter(({ text }) => /keeps no copy of the text/i.test(text))
    .map(({ path }) => ({ file, field: path.join('.'), kind: 'legal', message }));
}

function coversWithoutAlt(content: Content): OpenItem[] {
  const message = 'The cover has no alt text. Say what it shows, on a line "coverAlt: like this".';
  return entriesOf<Article>(content, 'articles')
    .filter(({ data }) => data.cover && !data.coverAlt)
    .map(({ file }) => ({ file, field: 'cover', kind: 'alt', message }));
}

function picturesWithoutAlt(content: Content): OpenItem[] {
  return picturesInProse(content)
    .filter(({ alt }) => !alt.trim())
    .map(({ file, line, src }) => ({
      file,
      line,
      kind: 'alt',
      message: `The picture has no alt text. Say what it shows: ![like this](${src})`,
    }));
}

/** All that the owner has still to replace or confirm. The live edition has no samples or questions to list. */
export function openItems(content: Content): OpenItem[] {
  const legal = entriesOf(content, 'legal');
  return [
    ...entriesOf<Company>(content, 'company').flatMap(placeholders),
    ...content.entries.flatMap((entry) => flags(entry, legal.includes(entry))),
    ...legal.flatMap(denialsOfCopies),
    ...copiedServices(entriesOf(content, 'services')),
    ...tracesOfShippedName(content),
    ...picturesWithoutAlt(content),
    ...coversWithoutAlt(content),
  ].map((item) => ({ ...item, line: item.line ?? content.lineOf(item.file, item.field ?? '') }));
}
