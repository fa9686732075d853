import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { mayReadInbox } from '#lambda/local/inbox-page.ts';
import { listen } from '#lambda/local/listen.ts';
import { startSesStandIn } from '#lambda/local/ses-stand-in.ts';
import { staticSite } from '#lambda/local/static-site.ts';
import { hosting } from '../support/built-site.ts';
import { contact } from '../support/leads.ts';
import { startSite } from '../support/site-process.ts';

const site = await startSite();
afterAll(() => site.stop());

const get = (path, headers = {}) => fetch(site.url + path, { redirect: 'manual', headers });
const send = (url, lead) =>
  fetch(`${url}/api/send-contact-email`, { method: 'POST', body: JSON.stringify(lead) });

describe('hosting', () => {
  test('a file that a rebuild has removed is a 404, and the server lives', async () => {
    const dir = mkdtempSync(join(tmpdir(), 'everybit-site-'));
    for (const name of [hosting.notFoundFile, 'old.js']) writeFileSync(join(dir, name), name);
    const serve = staticSite(dir, hosting);
    const server = await listen(
      createServer((request, response) => serve(request, response, new URL(request.url, site.url))),
    );
    onTestFinished(server.close);
    expect((await fetch(`${server.url}/old.js`)).status).toBe(200);
    rmSync(dir, { recursive: true });
    expect((await fetch(`${server.url}/old.js`)).status).toBe(404);
  });

  test.each(['/', '/contact', '/nowhere', '/cyber-academy', '/_inbox'])(
    '%s has the production headers and no cookie',
    async (path) => {
      const { headers } = await get(path);
      for (const [name, value] of Object.entries(hosting.headers)) expect(headers.get(name)).toBe(value);
      expect(headers.has('set-cookie')).toBe(false);
    },
  );

  test('the policy admits nothing inline, no other origin, and enforces Trusted Types', () => {
    const policy = hosting.headers['Content-Security-Policy'];
    expect(policy).not.toMatch(/unsafe-inline|unsafe-eval|https?:|data:|\*/);
    expect(policy).toContain("require-trusted-types-for 'script'");
  });

  test('pages revalidate, assets are immutable, and both are compressed', async () => {
    const page = await get('/', { 'Accept-Encoding': 'br' });
    const script = await get(/src="(\/assets\/[^"]+\.js)"/.exec(await page.text())[1], {
      'Accept-Encoding': 'gzip',
    });
    const facts = ({ headers }) => [headers.get('cache-control'), headers.get('content-encoding')];
    expect(facts(page)).toEqual(['public, max-age=0, must-revalidate', 'br']);
    expect(facts(script)).toEqual(['public, max-age=31536000, immutable', 'gzip']);
    expect((await get('/', { 'If-None-Match': page.headers.get('etag') })).status).toBe(304);
  });

  test.each([
    ['/about/?a=1', 301, '/about?a=1'],
    ['/about/index.html', 301, '/about'],
    ['/index.html', 301, '/'],
    ...hosting.redirects.map(({ from, status, to }) => [from, status, to]),
  ])('%s redirects with %i to %s', async (path, status, location) => {
    const response = await get(path);
    expect([response.status, response.headers.get('location')]).toEqual([status, location]);
  });

  test.each([
    '/nowhere',
    '/About',
    '/previews',
    '/404.html',
    '/assets/gone.js',
    '/%E0%A4',
    '/..%2fhosting.json',
    '//other.example/',
  ])('%s is a true 404 that is not cached', async (path) => {
    const response = await get(path);
    expect([response.status, response.headers.get('cache-control')]).toEqual([
      404,
      hosting.cacheControl.other,
    ]);
    expect(await response.text()).toContain('Oops! Page not found');
  });
});

describe('the inbox', () => {
  test('keeps .eml files, and shows them as text, oldest first', async () => {
    const message = `<script>alert(1)</script>\n${'परीक्षण ₹500 🔒 '.repeat(40)}\n.\nFrom here`;
    await send(site.url, contact);
    await send(site.url, { ...contact, subject: '<b>परीक्षण</b>', message });

    expect(await site.inbox()).toMatchObject([
      { replyTo: contact.email, subject: expect.stringContaining(contact.subject) },
      { subject: expect.stringContaining('<b>परीक्षण</b>'), text: expect.stringContaining(message) },
    ]);
    expect(readdirSync(site.dataDir).filter((name) => !name.startsWith('.'))).toEqual([
      expect.stringMatching(/\.eml$/),
      expect.stringMatching(/\.eml$/),
    ]);
    const page = await (await get('/_inbox')).text();
    expect(page).toContain('&lt;script&gt;');
    expect(page).not.toMatch(/<script|<b>/);
  });

  test('opens the files of the first release', async () => {
    // A copy, since the server writes its table beside the mails.
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'everybit-'));
    onTestFinished(() => rmSync(DATA_DIR, { recursive: true, force: true }));
    cpSync('tests/lambda/cases/inbox-v1', DATA_DIR, { recursive: true });
    const earlier = await startSite({ DATA_DIR });
    onTestFinished(earlier.stop);
    expect(await earlier.inbox()).toMatchObject([
      { replyTo: 'asha@example.com', text: expect.stringContaining('₹500 🔒') },
    ]);
  });

  test.each([
    ['127.0.0.1', { host: 'localhost:4173' }, true],
    ['::ffff:127.0.0.1', { host: '127.0.0.1:4173' }, true],
    ['::1', { host: '[::1]:4173' }, true],
    ['192.0.2.7', { host: '127.0.0.1:4173' }, false],
    ['127.0.0.1', { host: 'other.example:4173' }, false],
    ['127.0.0.1', { host: '127.0.0.1:4173', 'x-forwarded-for': '192.0.2.7' }, false],
  ])('a client at %s with %j may read it: %s', (address, headers, mayRead) => {
    expect(mayReadInbox(address, headers)).toBe(mayRead);
  });

  test('is closed to a client that came through a proxy', async () => {
    expect((await get('/_inbox/messages', { 'X-Forwarded-For': '192.0.2.7' })).status).toBe(403);
  });
});

describe('the command', () => {
  const run = (args, env) =>
    spawnSync(process.execPath, ['dist/server/everybit-site.mjs', ...args], {
      env: { ...process.env, PORT: '0', DATA_DIR: site.dataDir, ...env },
      encoding: 'utf8',
      timeout: 20_000,
    });

  test.each([
    [[], { PORT: 'eighty' }, /^PORT must be a whole number from 0 to 65535, not "eighty"\.\n$/],
    [[], { LEADS_PER_HOUR: '-1' }, /^LEADS_PER_HOUR must be .*\n$/],
    [[], { AWS_ENDPOINT_URL_SES: 'localhost:8005' }, /^AWS_ENDPOINT_URL_SES must be .*\n$/],
    [[], { DATA_DIR: 'package.json/inbox' }, /^DATA_DIR must be .*\n$/],
    [['--prot', '1'], {}, /^Unknown option '--prot'.*\n$/],
  ])('%j with %j stops with one line', (args, env, line) => {
    expect(run(args, env)).toMatchObject({ status: 1, stderr: expect.stringMatching(line) });
  });

  test('a port in use gets one line', () => {
    expect(run(['--port', new URL(site.url).port])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Port \d+ is in use.*\n$/),
    });
  });

  test('AWS_ENDPOINT_URL_SES replaces the stand-in', async () => {
    const mails = [];
    const ses = await startSesStandIn(async (mail) => void mails.push(mail));
    const other = await startSite({ AWS_ENDPOINT_URL_SES: ses.url });
    onTestFinished(() => Promise.all([other.stop(), ses.close()]));
    await send(other.url, contact);
    expect([mails.length, await other.inbox()]).toEqual([1, []]);
  });
});
