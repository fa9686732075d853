import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By } from 'selenium-webdriver';
import { afterEach, beforeAll, expect, test } from 'vitest';
import game from '#content/game.ts';
import { hosting } from '../../support/built-site.ts';
import { startLab } from '../../support/lab/lab.ts';
import { referencePattern } from '../../support/leads.ts';
import { startSite } from '../../support/site-process.ts';
import { visitor } from './visitor.ts';
import { watchSite } from './watched-site.ts';

/** The same visits, for each engine. */
export function journeys(startEngine) {
  let [site, server, driver, I] = [];

  beforeAll(async () => {
    const lab = await startLab();
    server = await lab.https();
    lab.dns.zone['firm.test'] = { TXT: ['v=spf1 mx ~all'], MX: ['mx.firm.test'] };
    const folder = await mkdtemp(join(tmpdir(), 'everybit-lab-'));
    await writeFile(join(folder, 'root.pem'), lab.root.pem);
    site = await startSite({
      CHECK_DNS_SERVER: lab.dns.address,
      CHECK_ALLOW_HOSTS: lab.allowed.map(({ host, port }) => `${host}:${port}`).join(),
      NODE_EXTRA_CA_CERTS: join(folder, 'root.pem'),
    });
    const watched = await watchSite(site.url);
    const stopServers = () =>
      Promise.all([lab.close(), watched.close(), site.stop(), rm(folder, { recursive: true })]);
    const engine = await startEngine().catch((error) => stopServers().then(() => Promise.reject(error)));
    driver = engine.driver;
    await driver.manage().window().setRect({ width: 500, height: 900 });
    I = visitor(driver, watched.url);
    return () => engine.stop().finally(stopServers);
  });

  afterEach(async () => expect(await I.takeProblems()).toBe(''));

  test('an error in a page is noticed', async () => {
    await I.open('/terms');
    await driver.executeScript('document.body.append(Object.assign(new Image(), { src: "/missing.png" }))');
    await expect.poll(I.takeProblems).toContain('missing.png failed');
  });

  test.each(hosting.routes)('%s hydrates', async (route) => {
    await I.open(route);
    expect(await I.keptPrerenderedMarkup()).toBe(true);
  });

  test('a draft survives a reload, and the lead arrives', async () => {
    const lead = { Name: 'Asha', Email: 'asha@example.com', Subject: 'Hello', Message: 'Please call.' };
    await I.open('/contact');
    for (const [label, words] of Object.entries(lead)) await I.type(label, words);
    await I.reload();
    await I.seeValue('Message', lead.Message);
    await I.press('Send Message');
    await I.see(referencePattern);
    const [reference] = referencePattern.exec(await I.text());
    expect(await site.inbox()).toMatchObject([
      { replyTo: lead.Email, text: expect.stringContaining(reference) },
    ]);
  });

  test.each(['/', '/services/penetration-testing'])(
    'a reload of %s comes back to the same words',
    async (route) => {
      const heading = '[...document.querySelectorAll("main h2")].at(-3)';
      const top = () => driver.executeScript(`return Math.round(${heading}.getBoundingClientRect().top)`);
      await I.open(route);
      await driver.executeScript(`${heading}.scrollIntoView({ block: 'center' })`);
      await driver.sleep(500);
      const before = await top();
      await I.reload();
      await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThanOrEqual(1);
    },
  );

  test.each([
    '/services#specialized',
    '/blog/ransomware-2024#the-first-four-hours',
    '/services/penetration-testing#questions',
  ])('%s opens exactly at its place', async (address) => {
    await I.open(address);
    const pixelsOff = await driver.executeScript(`
      const arrivedAt = scrollY;
      document.querySelector(location.hash).scrollIntoView();
      return scrollY - arrivedAt;`);
    expect(Math.abs(pixelsOff)).toBeLessThanOrEqual(2);
  });

  test('a quiz survives a reload, and finishes', async () => {
    await I.open('/cyber-quiz?seed=engines');
    for (let question = 1; question <= 10; question++) {
      await I.see(new RegExp(`Question ${question} of 10`, 'i'));
      if (question === 5) await I.reload();
      await I.click('//main//label[.//input[@type = "radio"]]');
      await I.press('Submit Answer');
    }
    await I.see('Quiz Complete!');
  });

  test('a mission comes back paused with its score, and finishes', { timeout: 240_000 }, async () => {
    const scenario = game.scenarios.toSorted((a, b) => a.duration - b.duration)[0];
    const score = () =>
      driver.findElement(By.xpath('//dt[. = "Score"]/following-sibling::dd')).getText().then(Number);
    await I.open('/cyber-game');
    await I.press(`Play ${scenario.name}`);
    const threat = By.css('[aria-label="Play area"] button');
    await (await driver.wait(async () => (await driver.findElements(threat))[0], 20_000)).click();
    await expect.poll(score).toBeGreaterThan(0);
    const points = await score();

    await I.reload();
    await expect.poll(score).toBe(points);
    await I.press('Resume');
    await expect.poll(I.text, { timeout: 150_000, interval: 1000 }).toMatch(/Mission Complete/i);
  });

  test('the password and Base64 tools answer', async () => {
    await I.open('/resources#password');
    await I.type('Password to check', 'Password@123');
    await I.see(/easy to guess/i);
    await I.open('/resources#base64-encode');
    await I.type('Text to encode', 'Hi');
    await I.press('Encode');
    await I.seeValue('Result', 'SGk=');
    await I.open('/resources#base64-decode');
    await I.type('Text to decode', '4oK5NTAw');
    await I.press('Decode');
    await I.seeValue('Result', '₹500');
  });

  test.each([
    ['ssl', 'Domain', 'Check SSL', /Grade\s+A\+/i],
    ['headers', 'URL', 'Check headers', /Grade\s+A/i],
    ['email', 'Domain or e-mail address', 'Check domain', /Someone can send mail as firm\.test/],
  ])('the %s check answers, and its report survives a reload', async (tool, label, button, verdict) => {
    await I.open(`/resources#${tool}`);
    await I.type(label, tool === 'email' ? 'firm.test' : server.url);
    await I.press(button);
    await I.see(verdict);
    await I.reload();
    await I.see(verdict);
  });

  test('the emergency guide gives deadlines and a draft, which survive a reload', async () => {
    await I.open('/emergency/money-lost');
    await I.press('Just now');
    await I.type('Amount', '1.25 lakh');
    await I.reload();
    await I.see(/5 hours 5\d minutes left.*Amount: ₹1,25,000/s);
  });
}
