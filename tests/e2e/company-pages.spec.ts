import certifications from '#content/certifications.ts';
import testimonials from '#content/testimonials.ts';
import { needsShippedContent } from '../support/shipped-content.ts';
import { shown } from '../support/shown-content.ts';
import { expect, test, visit } from './support/fixtures.ts';

const about = shown('about');
const caseStudies = shown('case-studies');

const filteredPages = [
  {
    path: '/case-studies',
    label: caseStudies.filterLabel,
    role: 'article',
    items: caseStudies.studies.map(({ title, industry, sample }) => ({
      words: title,
      category: industry,
      sample,
    })),
  },
  {
    path: '/testimonials',
    label: testimonials.filterLabel,
    role: 'figure',
    items: testimonials.testimonials.map(({ text, type, sample }) => ({
      words: text,
      category: testimonials.typeLabels[type],
      sample,
    })),
  },
];

async function seeOnly(cards, items) {
  await expect(cards).toHaveCount(items.length);
  await expect(cards).toContainText(items.map(({ words }) => words));
}

const sampleMarksIn = (scope) => scope.getByText('Sample', { exact: true });

for (const { path, label, role, items } of filteredPages) {
  test(`${path} filters by keyboard, and says how many show`, async ({ page }) => {
    needsShippedContent(test);
    const categories = [...new Set(items.map(({ category }) => category))];
    await visit(page, path);
    const filter = page.getByRole('group', { name: label });
    const all = filter.getByRole('button').first();
    await expect(all).toBeEnabled();
    await all.focus();

    for (const category of categories) {
      await page.keyboard.press('Tab');
      await page.keyboard.press('Space');
      const matching = items.filter((item) => item.category === category);
      await seeOnly(page.getByRole(role), matching);
      await expect(filter.getByRole('button', { pressed: true })).toHaveText(
        `${category} ${matching.length}`,
      );
      await expect(page.getByRole('main').getByRole('status')).toHaveText(
        `Showing ${matching.length} of ${items.length}`,
      );
    }

    await all.click();
    await seeOnly(page.getByRole(role), items);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const { path, label, role, items } of filteredPages) {
    test(`${path} shows everything, marks each sample and offers no filter`, async ({ page }) => {
      needsShippedContent(test);
      await page.goto(path);
      await seeOnly(page.getByRole(role), items);
      await expect(sampleMarksIn(page.getByRole(role))).toHaveCount(
        items.filter(({ sample }) => sample).length,
      );
      await expect(page.getByRole('group', { name: label })).toBeHidden();
    });
  }

  test('each team member has a LinkedIn link, and each sample a mark', async ({ page }) => {
    needsShippedContent(test);
    const { members } = about.team;
    await page.goto('/about');
    const cards = page.locator('#team').getByRole('listitem');
    await expect(cards).toHaveCount(members.length);
    for (const [index, { name, linkedin, sample }] of members.entries()) {
      const card = cards.nth(index);
      await expect(card.getByRole('link', { name: `${name} on LinkedIn` })).toHaveAttribute('href', linkedin);
      await expect(sampleMarksIn(card)).toHaveCount(sample ? 1 : 0);
    }
  });

  test('each certification gives its full name, issuer, description and level', async ({ page }) => {
    const { items } = certifications.team;
    await page.goto('/certifications');
    const entries = await page.locator('#team').getByRole('listitem').allTextContents();
    expect(entries).toHaveLength(items.length);
    for (const [index, { name, fullName, issuer, description, level }] of items.entries()) {
      for (const words of [name, fullName, issuer, description, level])
        expect(entries[index]).toContain(words);
    }
  });
});
