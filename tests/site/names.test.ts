import { readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { describe, expect, test } from 'vitest';
import { hasOwnContent } from '../support/shipped-content.ts';
import { pages } from './declared-pages.ts';

const mainOf = (path) => parse(readFileSync(`dist/site${path}/index.html`, 'utf8')).querySelector('main');
const linksOf = (path, selector) => mainOf(path).querySelectorAll(`a${selector}`);

describe('the shipped site', { skip: hasOwnContent }, () => {
  test('has one name for the assessment', () => {
    const names = pages.flatMap(({ path }) =>
      linksOf(path, '[href^="/security-assessment"]').map(({ text }) => `${path}: ${text.trim()}`),
    );
    expect(names.length).toBeGreaterThan(10);
    expect(names.filter((name) => !/free security assessment/i.test(name))).toEqual([]);
  });

  test('names each tool of /tools on /resources', () => {
    const offered = mainOf('/resources').querySelectorAll('#tools :is([role=tab], a)');
    const names = linksOf('/tools', '[href^="/tools/"]').map(({ text }) => text.replace(' and decoder', ''));
    expect(names).toHaveLength(7);
    expect(names.filter((name) => !offered.some(({ text }) => text.startsWith(name)))).toEqual([]);
  });

  test.for([
    ['/', ['/emergency', '/tools/domain-check', '/scope', '/training', '/haunted-hex/practice']],
    ['/services', ['/scope', '/training']],
  ])('leads on from the body of %s', ([path, addresses]) => {
    expect(addresses.filter((href) => linksOf(path, `[href="${href}"]`).length === 0)).toEqual([]);
  });
});
