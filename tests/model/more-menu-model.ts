import { moreMenuMachine } from '#machines/more-menu.ts';
import { TimedPage } from '../e2e/support/timed-page.ts';
import { delayEnds } from './framework/events.ts';

class MorePage extends TimedPage {
  get trigger() {
    return this.button('More');
  }

  get links() {
    return this.page.locator('#more-menu').getByRole('link');
  }

  moveMouseAway() {
    return this.page.mouse.move(2, 600);
  }

  // Or the mouse would be on the button as the page arrives.
  async reload() {
    await this.moveMouseAway();
    await super.reload();
  }

  async read() {
    return {
      path: new URL(this.page.url()).pathname,
      isExpanded: (await this.trigger.getAttribute('aria-expanded')) === 'true',
      showsLinks: await this.links.first().isVisible(),
    };
  }
}

const isOpen = (state) => state.hasTag('open');
const mouseLeaves = { type: 'mouse.leave' };
const mouseEnters = { type: 'mouse.enter' };

const moves = [
  {
    says: 'Hover over More',
    on: ['desktop'],
    // Away first, so that the model need not know where the mouse was.
    event: [mouseLeaves, mouseEnters],
    play: (more) => more.moveMouseAway().then(() => more.trigger.hover()),
  },
  { says: 'Move the mouse away', on: ['desktop'], event: mouseLeaves, play: (more) => more.moveMouseAway() },
  {
    says: 'Wait 199 ms and see no change, then 1 ms',
    on: ['desktop'],
    when: (state) => state.matches('open.leaving'),
    event: delayEnds('gracePeriod'),
    async play(more) {
      await more.wait(199);
      await more.see({ showsLinks: true });
      await more.wait(1);
    },
  },
  {
    says: 'Click More',
    on: ['desktop'],
    when: isOpen,
    event: (state) => [state.matches('open.leaving') && mouseEnters, { type: 'press' }],
    tap: (more) => more.trigger,
    bothTapsCount: true,
  },
  {
    says: 'Tap More',
    on: ['tablet'],
    event: { type: 'press' },
    tap: (more) => more.trigger,
    bothTapsCount: true,
  },
  { says: 'Press Enter on More', event: { type: 'press' }, play: (more) => more.trigger.press('Enter') },
  { says: 'Press Escape', event: { type: 'dismiss' }, play: (more) => more.page.keyboard.press('Escape') },
  {
    says: 'Tap the page',
    event: { type: 'dismiss' },
    // The open menu covers the heading.
    tap: (more) => more.page.getByRole('contentinfo').getByText('©'),
  },
  {
    says: 'Choose Contact',
    when: isOpen,
    event: { type: 'dismiss' },
    tap: (more) => more.links.filter({ hasText: 'Contact' }),
    promises: () => ({ path: '/contact' }),
  },
];

export default {
  machine: moreMenuMachine,
  needsShippedContent: true,
  // A phone has no such menu: its links are a section of the mobile one.
  screens: ['desktop', 'tablet'],
  address: '/terms',
  Page: MorePage,
  moves,
  onLeave: { type: 'dismiss' },
  situation: (state) => state.value.open ?? state.value,
  screen: (state) => ({ isExpanded: isOpen(state), showsLinks: isOpen(state) }),
  inView: (more, state) => (isOpen(state) ? [more.links.first(), more.links.last()] : []),
};
