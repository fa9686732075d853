import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, expectAccessible, test, visit } from './support/fixtures.ts';
import { expectInView } from './support/geometry.ts';
import { challengeAt, PracticePage, range } from './support/practice-page.ts';

needsShippedContent(test);
test.use({ viewport: { width: 360, height: 720 }, hasTouch: true });

async function open(page, slug) {
  const challenge = await challengeAt(slug);
  await visit(page, challenge.address);
  return [new PracticePage(page), challenge];
}

async function expectTally(page, words) {
  await visit(page, range);
  await expect(new PracticePage(page).suggestion).toContainText(words);
}

test('a beginner peels three layers with the decoder, where there is no crypto.subtle', async ({ page }) => {
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  const [practice] = await open(page, 'three-shrouds');
  const result = page.getByRole('status', { name: 'Result' });
  await practice.press('Decode');
  await expect(result).toBeInViewport();
  for (const method of ['Percent', 'Base64']) {
    await page.getByLabel('Method').selectOption(method);
    await practice.press('Decode this result');
    await expect(page.getByLabel('Method')).toBeFocused();
    await expectInView(page.getByLabel('Method'));
  }
  await page.getByLabel('Method').selectOption('Hex');
  await practice.submit(`“${await result.innerText()}” `);
  await expect(practice.text('Solved')).toBeInViewport();
  await expectAccessible(page);

  await practice.takeAim();
  await page.getByRole('link', { name: /^Next: / }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A whisper in hex');
  await expect(practice.flag).toHaveValue('');
});

test('hints come one at a time, and a walkthrough only when asked for; then it counts as read', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('/walkthroughs/') && asked.push(request.url()));
  const [practice, { flag }] = await open(page, 'knocking-at-midnight');
  await page.getByLabel('Filter').fill('Accepted laundry');
  await expect(page.getByRole('figure').getByRole('status')).toHaveText(/^1 of \d+ lines$/);

  await practice.press('Show hint 1 of 2');
  await expect(practice.text('Hint 1')).toBeInViewport();
  await expect(practice.text('Hint 2')).toHaveCount(0);
  await practice.reload();
  await expect(page.getByLabel('Filter')).toHaveValue('Accepted laundry');
  await practice.press('Show hint 2 of 2');
  await expect(practice.text('Hint 2')).toBeInViewport();
  expect(asked).toEqual([]);

  await practice.giveUp();
  await expect(practice.walkthrough).toBeFocused();
  await expect(page.getByRole('heading', { name: 'How a defender prevents it' })).toBeVisible();
  await expectAccessible(page);
  await practice.submit(flag);
  await expect(practice.text('That is the flag')).toBeInViewport();
  await expectTally(page, /0 of \d+ solved, 1 read/);
});

test('a tab that slept through another’s solve does not undo it', async ({ page, context }) => {
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  const [asleep, mine] = await open(page, 'a-whisper-in-hex');
  const [other, theirs] = await open(await context.newPage(), 'the-cursed-query');
  await other.submit(theirs.flag);
  await expect(other.text('Solved')).toBeVisible();
  await other.page.close();

  await asleep.submit(mine.flag);
  await expectTally(await context.newPage(), /2 of \d+ solved/);
});

test('finishing a track shows what the visitor can do, and leads to training and back', async ({ page }) => {
  const slugs = ['knocking-at-midnight', 'a-letter-from-the-dead', 'the-uninvited-sender'];
  const earlier = await Promise.all(slugs.map(challengeAt));
  const marks = Object.fromEntries(
    earlier.map(({ id }, index) => [id, { hints: 0, outcome: index ? 'solved' : 'read' }]),
  );
  const record = { version: 1, round: 0, marks: { ...marks, removed: { hints: 1, outcome: 'solved' } } };
  await page.addInitScript((text) => (localStorage['everybit:practice'] ??= text), JSON.stringify(record));

  const [practice, last] = await open(page, 'footprints-in-the-log');
  const finished = page.getByRole('region', { name: /^Finished/ });
  await expect(finished).toHaveCount(0);
  await practice.submit(last.flag);
  await expect(finished.getByRole('list').first()).toContainText(last.skill);
  await expect(finished.getByRole('list').last()).toHaveText(earlier[0].skill);

  await expectTally(page, /3 of \d+ solved, 1 read/);
  await expectAccessible(page);
  await finished.getByRole('link', { name: 'For teams' }).click();
  await expect(page.getByRole('heading', { name: 'For teams' })).toBeInViewport();
  await page.locator('#training-teams').getByRole('link', { name: last.title }).click();
  await expect(practice.text('Solved')).toBeVisible();
});

test('with storage blocked, a solve lasts the visit, and the page says that it is not kept', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  const [practice, { flag }] = await open(page, 'a-whisper-in-hex');
  await practice.submit(flag);
  await expect(practice.text('This browser is not keeping your progress')).toBeVisible();
  await page.getByRole('link', { name: 'All challenges' }).click();
  await expect(practice.suggestion).toContainText(/1 of \d+ solved/);
});

test('a phone is led past the challenges that need a computer', async ({ page }) => {
  const [practice, { flag }] = await open(page, 'the-clock-that-lied');
  await practice.submit(flag);
  await expect(page.getByRole('link', { name: /^Next: / })).toHaveText('Next: A whisper in hex');
});

test('a file downloads under its own name', async ({ page }) => {
  await open(page, 'voices-on-the-wire');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download boiler.pcap' }).click();
  expect((await download).suggestedFilename()).toBe('boiler.pcap');
});
