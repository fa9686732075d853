import { notifications } from '../../e2e/support/fixtures.ts';
import { gate } from '../../e2e/support/gate.ts';
import { setTabHidden, TimedPage } from '../../e2e/support/timed-page.ts';
import { reload } from './moves.ts';

const scripts = '**/assets/*.js';

/** A browser tab, and the flows that have been played in it, by their model's name. */
export class Tab extends TimedPage {
  flows = new Map();
  /** Set while the page's scripts are held back. */
  heldScripts = undefined;
  hasLoaded = false;

  constructor(page) {
    super(page);
    page.on('domcontentloaded', () => {
      this.hasLoaded = true;
    });
  }

  get path() {
    return new URL(this.page.url()).pathname;
  }

  get shownFlows() {
    return [...this.flows.values()].filter(({ isShown }) => isShown);
  }

  async setHidden(isHidden) {
    await this.page.evaluate(setTabHidden, isHidden);
    for (const flow of this.shownFlows) flow.hear(isHidden ? flow.model.onHide : flow.model.onShow);
  }

  async holdScripts() {
    const { promise, release } = gate();
    const hold = (route) => promise.then(() => route.fallback());
    this.heldScripts = { release };
    await this.page.route(scripts, hold);
  }

  async releaseScripts() {
    this.heldScripts.release();
    this.heldScripts = undefined;
    await this.hydrated();
  }

  hydrated() {
    return notifications(this.page).waitFor({ state: 'attached' });
  }

  /** Does `act`, which may lead to another page, and waits until that is up. The address changes before the page. */
  async navigate(act) {
    const [path, title] = [this.path, await this.page.title()];
    await act();
    // Offline, every page that is not there yet has the same title.
    if (this.path !== path)
      await this.page.waitForFunction((old) => document.title !== old || !navigator.onLine, title);
    await this.hydrated();
  }

  /**
   * Tells each machine what the last step meant for it: its page went, came, or was loaded anew. `mover` is the flow
   * whose own move that was, and knows already. Returns the flows that have come on screen.
   */
  tellFlows(mover) {
    const { hasLoaded, path } = this;
    this.hasLoaded = false;
    if (mover) Object.assign(mover, { path: mover.path ?? path, isShown: (mover.path ?? path) === path });
    return [...this.flows.values()].filter((flow) => {
      if (flow === mover) return false;
      const { onHide, onLeave, onArrive } = flow.model;
      const wasShown = flow.isShown;
      flow.isShown = flow.path === path;
      if (hasLoaded) flow.hear([wasShown && onHide, reload]);
      else if (wasShown && !flow.isShown) flow.hear(onLeave);
      const hasCome = flow.isShown && (hasLoaded || !wasShown);
      if (hasCome) flow.hear(onArrive);
      return hasCome;
    });
  }
}
