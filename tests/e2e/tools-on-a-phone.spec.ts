import { expect, expectAccessible, notifications, visit } from './support/fixtures.ts';
import { expectInView } from './support/geometry.ts';
import { test } from './support/tools.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });

test('each tool’s page has its field and its button on the first screen', async ({ page, tools }) => {
  for (const [id, label, button] of [
    ['domain-check', 'Domain', 'Check everything'],
    ['ssl', 'Domain', 'Check SSL'],
    ['headers', 'URL', 'Check headers'],
    ['email', 'Domain or e-mail address', 'Check domain'],
    ['password', 'Password to check', 'Generate password'],
    ['base64', 'Text to encode', 'Encode'],
  ]) {
    await visit(page, `/tools/${id}`);
    await expectInView(tools.field(label), page.getByRole('button', { name: button, exact: true }));
  }
});

test('a bad verdict comes into view beside its target, under a toast that is not green', async ({
  page,
  lab,
  tools,
}) => {
  await tools.open('ssl');
  await tools.run('Domain', lab.expired.url, 'Check SSL');
  await tools.seeToast('SSL check completed!');
  await expect(notifications(page).locator('[data-type=success]')).toHaveCount(0);
  const target = tools.panel.getByText(new URL(lab.expired.url).host, { exact: true });
  await expectInView(page.getByRole('heading', { name: /^The certificate expired/ }), target);
  await expect(tools.panel.getByRole('status')).toContainText('Grade: T');
  await expect(page.locator(':focus')).toContainText('The certificate expired');

  // The tool's own page shares its actor.
  await tools.panel.getByRole('link', { name: 'How to read the result' }).click();
  await expect(page).toHaveURL(/\/tools\/ssl$/);
  await tools.see('Grade T');
  await expectAccessible(page);
});

test('an error comes into view, and the note about https does not take its place', async ({
  page,
  tools,
  problems,
}) => {
  problems.allow(/status of 422/);
  await tools.open('ssl');
  await tools.run('Domain', 'nowhere.lab.test', 'Check SSL');
  await expectInView(
    page.getByText('it has no address in DNS'),
    page.getByRole('button', { name: 'Try again' }),
  );
  await tools.run('Domain', 'no name', 'Try again');
  await expectInView(tools.field('Domain'), tools.panel.getByText('That is not a domain'));
});

test('the password’s verdict is directly under the field, and nothing is green while it is bad', async ({
  page,
  tools,
}) => {
  await visit(page, '/tools/password');
  await tools.field('Password to check').fill('Password@123');
  const verdict = page.getByText(/^(Very e|E)asy to guess$/);
  await verdict.waitFor({ timeout: 30_000 });
  await expectInView(tools.field('Password to check'), verdict, page.getByText('It is built from'));
  await tools.see('By the checklist alone: Very Strong - Excellent password!');
  await expect(page.locator('main .card').locator('.text-success, .bg-signal')).toHaveCount(0);

  await tools.press('Generate password');
  await tools.see('Hard to guess: out of reach');
  await tools.see('about 10^30');
});

test('a Base64 result comes into view, and Backspace clears a paste that is too long to show', async ({
  page,
  tools,
}) => {
  await tools.open('base64-decode');
  await tools.run('Text to decode', 'Basic dXNlcjpwYXNz', 'Decode');
  await tools.seeToast('Text decoded successfully!');
  await expectInView(tools.field('Result'));

  await page.evaluate(() => navigator.clipboard.writeText('a'.repeat(200_000)));
  for (const key of ['ControlOrMeta+A', 'ControlOrMeta+V']) await tools.field('Text to decode').press(key);
  await tools.see('Holding 2,00,000 characters');
  for (const key of ['ControlOrMeta+A', 'Backspace']) await tools.field('Text to decode').press(key);
  await tools.press('Decode');
  await tools.see('Please enter text to decode');
});

test('pasted headers are graded offline', async ({ page, context, tools }) => {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  const grader = page.waitForResponse(/assets\/grade-/);
  await visit(page, '/tools/headers');
  await tools.press('Paste headers instead');
  await (await grader).finished();
  await expect.poll(() => pending.size).toBe(0);
  await context.setOffline(true);
  await tools.run('Response headers', 'HTTP/2 200\nserver: nginx', 'Grade headers');
  await expectInView(page.getByRole('heading', { name: /^30 of 100/ }));
});

test('if the grader could not be loaded, the message says that', async ({ page, tools, problems }) => {
  problems.allow(/ERR_FAILED/);
  await page.route('**/assets/grade-*.js', (route) => route.abort());
  await visit(page, '/tools/headers');
  await tools.press('Paste headers instead');
  await tools.run('Response headers', 'server: nginx', 'Grade headers');
  await tools.see('The code that grades headers could not be loaded');
  await expect(tools.field('Response headers')).toHaveValue('server: nginx');
});
