import { coursesOf } from '#domain/training.ts';
import { entriesOf, loadContent } from '#scripts/content/load.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { expect, test, visit } from './support/fixtures.ts';
import { sweptUnless } from './support/sweep.ts';

const content = await loadContent('full');
const services = entriesOf(content, 'services').map(({ slug, data }) => ({
  ...data,
  path: `/services/${slug}`,
}));
const [{ data: overview }] = entriesOf(content, 'services-overview');

needsShippedContent(test);

/** Fields that steer a drawing or a link, and are not shown as words. */
const unprinted = ['kind', 'id', 'icon', 'href', 'confirm', 'colour', 'from', 'results', 'change'];

function wordsOf(value) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value.items?.length === 0 || value.names?.length === 0) return [];
  return Object.entries(value).flatMap(([key, child]) => (unprinted.includes(key) ? [] : wordsOf(child)));
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('each page shows every word of its figure and sections', async ({ page }) => {
    for (const { path, name, figure, sections } of services) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      const shown = await page.getByRole('main').textContent();
      expect(
        wordsOf([figure ?? [], sections]).filter((words) => !shown.includes(words)),
        path,
      ).toEqual([]);
    }
  });

  test('the overview lists each service in its group, and links the training', async ({ page }) => {
    await page.goto('/services');
    const linksIn = (id) =>
      page.locator(`#${id} a`).evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    for (const id of Object.keys(overview.groups)) {
      const members = services.filter(({ group }) => group === id).toSorted((a, b) => a.order - b.order);
      expect(await linksIn(id)).toEqual(members.map(({ path }) => path));
    }
    const courses = coursesOf(overview.training.tracks).map(({ anchor }) => `/training#${anchor}`);
    expect(await linksIn('training')).toEqual(['/training', ...courses]);
  });
});

test('a call to action carries the service into the form’s subject', async ({ page }) => {
  const callOf = ({ actions }) => actions.find(({ href }) => href === '/contact');
  const candidates = services.filter(callOf);
  // An ampersand is the name most likely to be cut short in an address.
  const service = candidates.find(({ name }) => name.includes('&')) ?? candidates[0];

  await visit(page, service.path);
  await page
    .getByRole('main')
    .getByRole('link', { name: callOf(service).label })
    .first()
    .click();
  await expect(page.getByLabel('Subject')).toHaveValue(service.name);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 } });

  for (const isFirst of [true, false]) {
    test(
      `${isFirst ? 'the first' : 'every other'} page has one list of questions, and a way to act halfway down`,
      sweptUnless(isFirst),
      async ({ page }) => {
        for (const { path, closing, tryIt } of isFirst ? services.slice(0, 1) : services.slice(1)) {
          await page.goto(path);
          await expect(
            page.locator('section:has(details[id^=questions]) #before-you-sign details'),
            path,
          ).not.toHaveCount(0);
          await expect(page.getByRole('navigation', { name: /no sign-up/ }).getByRole('link')).toHaveCount(
            tryIt.length,
          );
          const places = await page
            .getByRole('main')
            .getByRole('link', { name: closing.actions[0].label })
            .evaluateAll((links) =>
              links.map((link) => link.getBoundingClientRect().top / document.body.offsetHeight),
            );
          expect(
            places.filter((place) => place > 0.3 && place < 0.7),
            path,
          ).toHaveLength(1);
        }
      },
    );
  }

  test('a link to a folded section, or into one, unfolds it', async ({ page }) => {
    await visit(page, '/services/penetration-testing#rules--5');
    await expect(page.getByText('Handling of evidence')).toBeInViewport();
    await visit(page, '/search?q=PTES');
    await page.getByRole('list', { name: 'Search results' }).getByRole('link').first().click();
    await expect(page.getByRole('heading', { name: 'PTES' })).toBeInViewport();
  });
});

test('a page loads its own text and figure, and no other', async ({ page }) => {
  const [service, ...others] = services;
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await visit(page, service.path);

  const code = (await Promise.all(scripts.map((script) => script.text()))).join('\n');
  expect(code).toContain(service.headline);
  const strangers = others.filter(({ headline }) => headline !== service.headline && code.includes(headline));
  expect(strangers.map(({ path }) => path)).toEqual([]);
  // A script is named after its source file, and a drawing's file after its service.
  const isNamedAfter = ({ path }) =>
    scripts.some((script) => script.url().includes(`${path.replace('/services', '')}-`));
  const withOtherFigures = others.filter(
    ({ figure }) => figure && service.figure && figure.kind !== service.figure.kind,
  );
  expect(withOtherFigures.filter(isNamedAfter).map(({ path }) => path)).toEqual([]);
});

test('from the overview a service opens with its figure, and Back returns from a section', async ({
  page,
}) => {
  const service = services.findLast(
    ({ figure, sections }) => figure?.items.length && sections.at(-1)?.items.length,
  );
  await visit(page, '/services');
  await page.locator(`#${service.group}`).getByRole('link', { name: service.name, exact: true }).click();
  await expect(page.getByRole('figure')).toContainText(service.figure.caption);

  const { id } = service.sections.at(-1);
  await page.locator(`nav a[href="#${id}"]`).click();
  await expect(page.locator(`#${id} h2`)).toBeInViewport();
  await page.goBack();
  await expect(page.locator(`#${id} h2`)).not.toBeInViewport();
  await expect(page).toHaveTitle(new RegExp(`^${service.name.replace(/\W/g, '\\$&')}`));
});

test('an unknown service is not found, whether opened directly or within the app', async ({
  page,
  problems,
}) => {
  problems.allow(/404/);
  const notFound = page.getByRole('heading', { name: 'Oops! Page not found' });
  expect((await visit(page, '/services/no-such-service')).status()).toBe(404);
  await expect(notFound).toBeVisible();

  const [{ name, group }] = services;
  await page.getByRole('link', { name: 'See our services' }).click();
  await page.locator(`#${group}`).getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await page.evaluate(() => history.pushState(null, '', '/services/constructor'));
  await expect(notFound).toBeVisible();
});
