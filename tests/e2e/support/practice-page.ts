import { hashFlag } from '#domain/practice/flag.ts';
import { hashNearFlag } from '#domain/practice/near-flag.ts';
import { visit } from './fixtures.ts';
import { TimedPage } from './timed-page.ts';

export const range = '/haunted-hex/practice';

export async function challengeAt(slug) {
  const { default: challenge } = await import(`../../../content/challenges/${slug}.ts`);
  const flagHash = hashFlag(challenge.flag);
  return {
    ...challenge,
    address: `${range}/${slug}`,
    flagHash,
    nearHash: hashNearFlag(challenge.flag),
    id: flagHash.slice(0, 12),
  };
}

/** The range's index, or one of its challenges. */
export class PracticePage extends TimedPage {
  get flag() {
    return this.page.getByRole('textbox', { name: 'Flag', exact: true });
  }

  get suggestion() {
    return this.page.getByRole('region', { name: 'Suggested next' });
  }

  get walkthrough() {
    return this.page.getByRole('heading', { name: 'Walkthrough', exact: true });
  }

  text(words) {
    return this.page.getByRole('main').getByText(words, { exact: true });
  }

  async submit(flag) {
    await this.flag.fill(flag);
    await this.press('Submit flag');
  }

  async giveUp() {
    await this.press('Give up and read the walkthrough');
    await this.press('Show the walkthrough');
  }

  async reset() {
    await this.press('Reset progress');
    await this.press('Yes, reset');
  }

  async inAnotherTab(address, act) {
    const other = new PracticePage(await this.page.context().newPage());
    await visit(other.page, address);
    await act(other);
    await other.page.close();
  }
}
