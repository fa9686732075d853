import { expect, test } from 'vitest';
import { carriedReport } from '#domain/checks/carried.ts';
import { reportText, textLengths } from '#domain/checks/report-text.ts';
import { withoutSignIn } from '#domain/checks/sign-in.ts';
import { gradeResponseHead } from '#domain/headers/grade.ts';

test('a carried report holds no cookie value, nonce, reporting key or query', () => {
  const head = [
    'Set-Cookie: session=SECRET1',
    'Set-Cookie: SECRET5; Path=/',
    "Content-Security-Policy: script-src 'nonce-SECRET2' 'unsafe-eval'; report-uri https://r.test/SECRET3",
  ].join('\n');
  const target = 'https://firm.test/reset?token=SECRET4';
  const text = reportText('Headers check', { target, remarks: [], ...gradeResponseHead(head) });
  const { title, message } = carriedReport(`Headers check: ${target}`, text);
  expect(title).toBe('Headers check: https://firm.test/reset?…');
  expect(message).toContain("'unsafe-eval'");
  expect(message).not.toMatch(/secret/i);
});

test('a long report ends at a whole line, within 8,000 characters, and says so', () => {
  const { message } = carriedReport('Long', 'A line of a report.\n'.repeat(1000));
  expect(message.length).toBeLessThanOrEqual(8000);
  expect(message).toMatch(/A line of a report\.\n\[The rest of the report did not fit\.\]$/);
});

test('a report too long for its advice is carried as headlines, to its last part', () => {
  const findings = Array.from({ length: 15 }, () => ({
    status: 'fail',
    title: 'A',
    detail: 'Seen.',
    why: 'w'.repeat(300),
  }));
  const asText = (length) =>
    ['SSL', 'Headers', 'E-mail']
      .map((name) =>
        reportText(name, { target: 'firm.test', remarks: [], grade: 'F', summary: '', findings }, length),
      )
      .join('\n');
  const { message } = carriedReport('Domain check', ...textLengths.map(asText));
  expect(message).toContain('E-mail: firm.test');
  expect(message.match(/\[fail\]/g)).toHaveLength(45);
});

test.each([
  ['https://asha:p@ss@firm.test/a@b', 'https://firm.test/a@b'],
  ['asha:secret@firm.test', 'firm.test'],
  ['info@firm.test', 'info@firm.test'],
  ['mailto:info@firm.test', 'mailto:info@firm.test'],
  ['firm.test:8443/@asha', 'firm.test:8443/@asha'],
])('%s is stored as %s', (typed, stored) => expect(withoutSignIn(typed)).toBe(stored));
