import company from '#content/company.ts';
import { hosting } from '../support/built-site.ts';
import { referencePattern } from '../support/leads.ts';
import { expect, expectAccessible, test, visit } from './support/fixtures.ts';
import { button, erase, field, path, stored } from './support/guide.ts';
import { sweptUnless } from './support/sweep.ts';

test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, timezoneId: 'America/Los_Angeles' });

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  const allSituations = hosting.routes.filter((route) => route.includes('/emergency/'));
  for (const isFirst of [true, false]) {
    test(
      `${isFirst ? 'lost money' : 'every other situation'} has its first step on the first screen, and public help before ours`,
      sweptUnless(isFirst),
      async ({ page }) => {
        expect(allSituations).toContain(`/hi${path}`);
        for (const route of allSituations.filter((route) => route.endsWith(path) === isFirst)) {
          await page.goto(route);
          const now = page.getByText(/^(Do this now|अभी यह करें)$/).locator('..');
          await expect(now, route).toBeInViewport({ ratio: 1 });
          await expect(page.locator('main a[href^="tel:"]').first()).not.toContainText(
            company.phones.emergency,
          );
          if (route.endsWith(path)) await expect(now.getByRole('link')).toHaveAttribute('href', 'tel:1930');
        }
      },
    );
  }

  test('a request for a call arrives', async ({ page, site }) => {
    await page.goto(path);
    await field(page, 'Name').fill('No Script');
    await field(page, 'Phone').fill('98765 43210');
    await button(page, 'Ask us to call').click();
    await expect(page.getByText(referencePattern)).toBeVisible();
    expect((await site.inbox()).at(-1)).toMatchObject({ subject: expect.stringMatching(/^\[CRITICAL\]/) });
  });

  test('a request in Hindi is refused and answered in Hindi', async ({ page, problems }) => {
    problems.allow(/status of 400/);
    await page.goto(`/hi${path}`);
    await field(page, 'नाम').fill('<आशा>');
    await field(page, 'फ़ोन').fill('987');
    await button(page, 'कॉल-बैक माँगें').click();
    await expect(field(page, 'फ़ोन')).toHaveAccessibleDescription('कृपया पूरा फ़ोन नंबर लिखें।');
    await expect(field(page, 'नाम')).toHaveValue('<आशा>');
    await field(page, 'फ़ोन').fill('98765 43210');
    await button(page, 'कॉल-बैक माँगें').click();
    await expect(page.getByRole('status').filter({ hasText: referencePattern })).toContainText(
      /\p{sc=Devanagari}/u,
    );
    await expect(page.locator('html')).toHaveAttribute('lang', 'hi-IN');
  });

  test('the first page shows 1930, then our line, and every situation within two screens', async ({
    page,
  }) => {
    for (const first of ['/emergency', '/hi/emergency']) {
      await page.goto(first);
      const calls = page.locator('main a[href^="tel:"]');
      await expect(calls).toHaveText([/1930/, /112/, /24\/7/]);
      await expect(calls.last()).toBeInViewport({ ratio: 1 });
      // The sentence that says to pick one is for the eye too.
      expect((await page.locator('main p').first().boundingBox()).width).toBeGreaterThan(200);
      const situations = page.locator(`main a[href^="${first}/"]`);
      await expect(situations).toHaveCount(
        hosting.routes.filter((route) => route.startsWith(`${first}/`)).length,
      );
      expect((await situations.last().boundingBox()).y).toBeLessThan(2 * 720);
    }
  });

  test('someone who is not sure is led on by their answers, and is never told that it is safe', async ({
    page,
  }) => {
    await page.goto('/hi/emergency/not-sure');
    const option = page.locator('#question-1 li').first();
    await expect(option.getByRole('link')).toHaveCount(0);
    await option.getByRole('checkbox').check();
    await expect(option.locator('a[href="/hi/emergency/money-lost"]')).toBeVisible();
    await page.goto('/emergency/not-sure');
    expect(await page.getByRole('main').textContent()).not.toMatch(/\byou are safe|(?<!that )it is safe/i);
  });

  test('the contact page puts the emergency lines first', async ({ page }) => {
    await page.goto('/contact');
    for (const name of ['1930', company.phones.emergency])
      await expect(page.getByRole('main').getByRole('link', { name }).first()).toBeInViewport({ ratio: 1 });
  });
});

test('deadlines are in IST on a device abroad, count down, and say to report anyway', async ({ page }) => {
  await page.clock.install({ time: '2026-12-31T18:00:10Z' });
  await visit(page, path);
  await button(page, 'Just now').tap();
  await expect(field(page, 'When did you notice it?')).toHaveValue('2026-12-31T23:30');
  const deadlines = page.locator('#deadlines li');
  await expect(deadlines).toHaveText([/CERT-In.*1 January 2027.*5:30.am IST5 hours 59 minutes left/]);
  await expect(page.getByText('a date shows only once you give the time')).toBeVisible();
  await field(page, 'When did the money leave?').fill('2026-12-30T09:00');
  await expect(deadlines.first()).toContainText(/2 January 2027.*9:00.am IST.*four to seven/);
  await page.clock.fastForward('06:00:00');
  await expect(deadlines.last()).toContainText('Report anyway');
  await field(page, 'When did the money leave?').fill('2027-01-01T00:10');
  await expect(deadlines.first()).toContainText(/5 January 2027.*five calendar days.*compensation/);
  await expectAccessible(page);
});

test('the texts are written from the notes, copy and print alone, and follow into Hindi', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const sent = [];
  page.on('request', (request) => sent.push(request.url() + (request.postData() ?? '')));
  await visit(page, path);
  await field(page, 'Amount').fill('Rs. १२५०००/-');
  await field(page, 'Transaction ID').fill('4123 4567 8901');
  await field(page, 'Transaction ID').press('Enter');
  await field(page, 'What happened, in your words').fill('<b>Secret</b>');

  const letter = page.getByRole('region', { name: 'Letter to the bank' });
  await button(letter, 'Copy').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/\[fill in: whether you sent.*₹1,25,000.*412345678901.*<b>Secret<\/b>/s);

  await button(letter, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toBe(copied);
  await page.keyboard.press('Shift');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('link', { name: 'हिन्दी' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', /^hi/);
  await expect(page.getByRole('region', { name: 'बैंक के लिए पत्र' })).toContainText('रकम: ₹1,25,000');
  await field(page, 'रकम').fill('1,25');
  await expect(field(page, 'रकम')).toHaveAccessibleDescription(/साफ़ समझ नहीं/);
  expect([...sent, page.url()].join()).not.toMatch(/Secret|4123/);
});

test('notes stay in the tab unless kept, and one button erases them in every tab', async ({
  page,
  context,
}) => {
  await visit(page, path);
  await field(page, 'Bank or wallet').fill('Secret Bank');
  expect(await stored(page)).toEqual([true, false]);
  await field(page, 'Keep my notes on this device').check();
  expect(await stored(page)).toEqual([false, true]);

  const other = await context.newPage();
  await visit(other, path);
  await expect(field(other, 'Bank or wallet')).toHaveValue('Secret Bank');
  await erase(other);
  await expect(field(page, 'Bank or wallet')).toHaveValue('');
  expect([await stored(page), await stored(other)].flat()).not.toContain(true);
});

test('with storage blocked, the notes work and the page says that they will not last', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await visit(page, path);
  await field(page, 'Amount').fill('500');
  await expect(page.getByText('will not store your notes')).toBeVisible();
  await expect(page.getByRole('region', { name: 'What to tell 1930' })).toContainText('₹500');
});

for (const withNotes of [false, true]) {
  test(`a request for a call needs a name and a number, and ${withNotes ? 'takes' : 'leaves'} the notes`, async ({
    page,
    site,
  }) => {
    const name = crypto.randomUUID();
    await visit(page, path);
    await field(page, 'Bank or wallet').fill('Secret Bank');
    await field(page, 'Name').fill(name);
    await field(page, 'Add my notes to this request').setChecked(withNotes);
    await button(page, 'Ask us to call').click();
    await expect(field(page, 'Phone')).toBeFocused();
    await field(page, 'Phone').fill('98765 43210');
    await expect(field(page, 'Phone')).not.toHaveAttribute('aria-invalid');
    const sending = page.waitForRequest('**/api/*');
    await button(page, 'Ask us to call').click();
    await expect(page.getByText(referencePattern)).toBeInViewport();
    expect(await (await sending).headerValue('referer')).toBe(`${site.url}/`);

    const mails = (await site.inbox()).filter(({ text }) => text.includes(name));
    expect(mails).toMatchObject([{ subject: expect.stringMatching(/^\[CRITICAL\]/), replyTo: null }]);
    expect(mails[0].text.includes('Secret Bank')).toBe(withNotes);
    expect(mails[0].text).not.toContain('money-lost');
    await expect(page.locator('#call').getByText('Bank or wallet: Secret Bank')).toHaveCount(
      Number(withNotes),
    );
  });
}

test('a second tap sends no second mail, and a corrected number is not called sent until it is', async ({
  page,
  site,
}) => {
  const name = crypto.randomUUID();
  const mails = async () => (await site.inbox()).filter(({ text }) => text.includes(name));
  const sent = page.getByText('on its way to our team');
  await visit(page, path);
  await field(page, 'Name').fill(name);
  await field(page, 'Phone').fill('98765 43210');
  await button(page, 'Ask us to call').click();
  await expect(sent).toBeInViewport();
  await visit(page, `/hi${path}`);
  await button(page, 'कॉल-बैक माँगें').click();
  await expect(page.locator('#call div:focus')).toContainText(referencePattern);

  await visit(page, path);
  await field(page, 'Phone').fill('98765 43211');
  await expect(sent).toHaveCount(0);
  await expect(page.getByText('has not been sent')).toBeVisible();
  expect(await mails()).toHaveLength(1);
  await button(page, 'Ask us to call').click();
  await expect(sent).toBeInViewport();
  const [first, second] = await mails();
  expect(second.text).toMatch(
    new RegExp(`43211.*This follows ${referencePattern.exec(first.subject)[0]}`, 's'),
  );
});

test('a request that fails offers our line in Hindi, and its copy of the notes is erased too', async ({
  page,
  problems,
}) => {
  problems.allow(/status of 429/);
  await page.route('**/api/*', (route) => route.fulfill({ status: 429, json: { error: 'Too many.' } }));
  await visit(page, `/hi${path}`);
  await field(page, 'बैंक या वॉलेट').fill('Secret Bank');
  await field(page, 'नाम').fill('आशा');
  await field(page, 'फ़ोन').fill('९८७६५४३२१०');
  await page.getByRole('checkbox', { name: 'नोट्स जोड़ें' }).check();
  await button(page, 'कॉल-बैक माँगें').click();
  await expect(
    page.locator('div:focus').getByRole('link', { name: company.phones.emergency }),
  ).toBeInViewport();
  await button(page, 'सब कुछ मिटाएँ').click();
  await button(page, 'हाँ, मिटाएँ').press('Enter');
  expect(await stored(page)).toEqual([false, false]);
});

test('a reader of Hindi gets in from the home page, and stays in Hindi', async ({
  page,
  context,
  problems,
}) => {
  problems.allow(/status of 404|DISCONNECTED|Failed to fetch/);
  await visit(page, '/');
  await page.getByRole('main').locator('a[lang^=hi]').click();
  await expect(page).toHaveURL('/hi/emergency');
  await expect(page.locator('a[href^="/emergency"]')).toHaveText(['English']);

  await visit(page, '/hi/nothing');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('यह पेज नहीं मिला');
  await page.getByRole('banner').getByRole('link', { name: 'Emergency' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('क्या हुआ है?');
  await context.setOffline(true);
  await page.locator('a[href="/hi/emergency/loan-app"]').click();
  await expect(button(page, 'फिर कोशिश करें')).toBeVisible();
});

test('the Hindi page offers the portal’s text in English too', async ({ page }) => {
  await visit(page, `/hi${path}`);
  await field(page, 'रकम').fill('500');
  await page.locator('summary', { hasText: 'यही शिकायत अंग्रेज़ी में' }).click();
  await expect(page.locator('#text-portal [lang^=en]')).toContainText('Amount: Rs 500');
});
