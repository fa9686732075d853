import { readdir, readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { visit } from './support/fixtures.ts';

/** Stands in for Stately's page: it announces itself as that does, and keeps what it is sent. */
const receiver = `<script>
  window.received = [];
  addEventListener('message', ({ data }) => received.push(data));
  opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

test('the production build holds nothing of the inspector', async () => {
  const scripts = (await readdir('dist/site/assets')).filter((file) => file.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  for (const file of scripts) {
    expect(await readFile(`dist/site/assets/${file}`, 'utf8'), file).not.toMatch(/statelyai|Open inspector/);
  }
});

test('in development, ?inspect streams masked events past a pop-up blocker, or else to the console', async ({
  page,
  context,
}) => {
  test.slow();
  const server = await createServer({
    logLevel: 'silent',
    server: { port: 0, watch: null },
    define: { 'import.meta.env.VITE_INSPECTOR_URL': '"/receiver"' },
  });
  await server.listen();
  try {
    const [origin] = server.resolvedUrls.local;
    await context.route(`${origin}receiver`, (route) =>
      route.fulfill({ contentType: 'text/html', body: receiver }),
    );
    // A pop-up blocker: it lets a window open only after a click.
    await page.addInitScript(() => {
      const { open } = window;
      window.open = () => null;
      addEventListener('click', () => Object.assign(window, { open }), { capture: true });
    });

    await visit(page, `${origin}cyber-game?inspect=game,lead-form&seed=SECRET`);
    const [inspector] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('button', { name: 'Open inspector' }).click(),
    ]);
    const received = () => inspector.evaluate(() => JSON.stringify(window.received ?? []));
    await page.bringToFront();

    await page.getByRole('banner').getByRole('link', { name: 'Get Protected' }).click();
    await page.getByLabel('Name', { exact: true }).fill('SECRET');
    await expect.poll(received).toContain('"type":"edit"');
    const names = JSON.parse(await received()).flatMap(({ name }) => name ?? []);
    expect(names).toContain('lead-form');
    expect(names).not.toContain('mobile-menu');
    expect(await received()).not.toContain('SECRET');

    // The reload restores the draft, and its actor is shown like any other.
    await inspector.close();
    await page.reload();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('SECRET');
    const [reopened] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('button', { name: 'Open inspector' }).click(),
    ]);
    const afterReload = () => reopened.evaluate(() => JSON.stringify(window.received ?? []));
    await expect.poll(afterReload).toMatch(/"name":"lead-form".*"values":\{[^}]*"name":"•••"/);
    expect(await afterReload()).not.toContain('SECRET');
    await page.bringToFront();

    // An office's filter answers in the page's place. The page that greeted us raised no such notice.
    const notice = page.getByRole('alert').filter({ hasText: '/receiver, has not answered in 5 seconds' });
    await page.waitForTimeout(5000);
    await expect(notice).toHaveCount(0);
    await reopened.close();
    await context.route(`${origin}receiver`, (route) => route.fulfill({ status: 403, body: 'Blocked' }));
    const logged = [];
    page.on('console', async (message) => {
      if (message.type() !== 'info' || !message.text().startsWith('[')) return;
      logged.push(
        JSON.stringify(await Promise.all(message.args().map((part) => part.jsonValue().catch(String)))),
      );
    });
    await visit(page, `${origin}contact?inspect=lead-form`);
    await page.getByLabel('Name', { exact: true }).fill('SECRET too');
    await page.getByRole('button', { name: 'Open inspector' }).click();
    await page.bringToFront();
    await expect(notice).toBeVisible();
    expect(logged).toEqual([]);
    await page.getByRole('button', { name: 'Show the events in the console' }).click();
    await expect.poll(() => logged.join()).toMatch(/\[lead-form\] edit → .*"name":"•••"/);
    await expect(notice).toHaveCount(0);
    expect(logged.splice(0).join()).not.toContain('SECRET');

    await page.reload();
    await expect.poll(() => logged.join()).toContain('[lead-form] xstate.init');
    await expect(page.getByRole('button', { name: 'Open inspector' })).toHaveCount(0);
    expect(logged.join()).not.toContain('SECRET');

    await visit(page, `${origin}contact?inspect=qiuz`);
    await expect(page.getByText(/No machine is called qiuz\. There are: .*quiz/)).toBeVisible();
    await visit(page, `${origin}contact?inspect=off`);
    await expect(page.getByRole('button', { name: 'Open inspector' })).toHaveCount(0);
  } finally {
    await server.close();
  }
});
