import { needsShippedContent } from '../support/shipped-content.ts';
import { shown } from '../support/shown-content.ts';
import { expect, test, visit } from './support/fixtures.ts';

const event = shown('haunted-hex');

const minute = 60_000;
// Midnight in India is 330 minutes before midnight in UTC.
const opens = Date.parse(event.dates.firstDay) - 330 * minute;
const closes = Date.parse(event.dates.lastDay) + (24 * 60 - 330) * minute;

const statusOf = (page) => page.getByRole('main').getByRole('status');

// Far from India and on a small phone, where a wrong time zone or a longer message would show.
test.use({ timezoneId: 'America/Los_Angeles', viewport: { width: 320, height: 700 } });

test('the status follows the clock across both midnights in India, without a reload', async ({ page }) => {
  await page.clock.setFixedTime(opens - 1);
  await visit(page, '/haunted-hex');

  for (const [now, status] of [
    [opens - 1, 'upcoming'],
    [opens, 'live'],
    [closes, 'ended'],
    [closes - 1, 'live'],
  ]) {
    await page.clock.setFixedTime(now);
    await expect(statusOf(page)).toContainText(event.status[status].title);
  }
});

test('after the event it says so, and both Register links stay', async ({ page }) => {
  needsShippedContent(test);
  await page.clock.setFixedTime(closes);
  await visit(page, '/haunted-hex');
  await expect(statusOf(page)).toContainText(event.status.ended.title);

  const buttons = page.getByRole('main').getByRole('link', { name: event.register.label });
  await expect(buttons).toHaveCount(2);
  for (const button of await buttons.all()) {
    await expect(button).toHaveAttribute('href', event.register.href);
    await expect(button).toHaveAttribute('target', '_blank');
  }
});

test('registration leads until the event is over, and practice after it', async ({ page }) => {
  needsShippedContent(test);
  const links = page.getByRole('main').getByRole('link');
  await page.clock.setFixedTime(closes - 1);
  await visit(page, '/haunted-hex');
  await expect(links.first()).toHaveAttribute('href', event.register.href);

  await page.clock.setFixedTime(closes);
  await expect(links.first()).toHaveAttribute('href', '/haunted-hex/practice');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toContainText('Practise');
  await expect(links.filter({ hasText: `${event.register.label} (event over)` })).toHaveCount(2);
});

test('the prerendered page claims no status', async ({ request }) => {
  const html = await (await request.get('/haunted-hex')).text();
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll("'", '&#x27;');
  const claimed = Object.keys(event.status).filter((status) =>
    html.includes(escaped(event.status[status].title)),
  );
  expect(claimed).toEqual(['unknown']);
});
