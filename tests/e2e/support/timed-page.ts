import { expect, notifications, visit } from './fixtures.ts';

function keepRealFrames() {
  window.realFrames = { requestAnimationFrame, cancelAnimationFrame };
}

/** A stopped clock would also hold back frames, and timers with no delay such as the one that shows a toast. */
function letUndelayedWorkRun() {
  const onFakedClock = setTimeout;
  Object.assign(window, window.realFrames, {
    setTimeout: (act, ms, ...rest) =>
      ms === undefined ? void scheduler.postTask(act) : onFakedClock(act, ms, ...rest),
  });
}

/** Headless Chromium has no hidden tabs, so this says what a browser would. */
export function setTabHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  Object.defineProperty(document, 'visibilityState', {
    value: hidden ? 'hidden' : 'visible',
    configurable: true,
  });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** As a visitor would: no further than it takes, unless a toast is in the way. Returns the control's middle. */
function scrollTo(control) {
  function look(block) {
    control.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return { x, y, found: document.elementFromPoint(x, y) };
  }
  const nearest = look('nearest');
  const { x, y, found } = nearest.found?.closest('[data-sonner-toaster]') ? look('center') : nearest;
  const isReached =
    control.contains(found) || control.labels?.[0]?.contains(found) || found?.contains(control);
  return {
    x,
    y,
    coveredBy: isReached ? undefined : (found?.outerHTML.slice(0, 120) ?? 'the edge of the screen'),
  };
}

/** A page whose clock moves only when a test says so. A subclass's `read` turns the screen into plain data. */
export class TimedPage {
  constructor(page, fixtures) {
    this.page = page;
    this.site = fixtures?.site;
  }

  /** Runs once, before the first page opens: the place for `page.route`. */
  prepare() {}

  async open(address) {
    if (!this.hasClock) {
      await this.page.context().addInitScript(keepRealFrames);
      await this.page.clock.install({ time: 0 });
      await this.page.context().addInitScript(letUndelayedWorkRun);
      await this.page.clock.pauseAt(this.startsAt ?? 3_600_000);
      await this.prepare();
      this.hasClock = true;
    }
    return visit(this.page, address);
  }

  async reload() {
    await this.page.reload();
    await notifications(this.page).waitFor({ state: 'attached' });
  }

  /** Does `leave`, by default a tap on the logo, and presses Back once the other page has been up for `ms`. */
  async leaveAndComeBack(
    ms = 0,
    leave = () => this.page.getByRole('banner').locator('a[href="/"]').first().click(),
  ) {
    const title = await this.page.title();
    const isBack = () => expect.poll(() => this.page.title(), { intervals: [20] });
    await leave();
    await isBack().not.toBe(title);
    if (ms) await this.page.clock.fastForward(ms);
    await this.page.goBack();
    await isBack().toBe(title);
  }

  async hideTab(ms = 0) {
    await this.page.evaluate(setTabHidden, true);
    if (ms) await this.wait(ms);
    await this.page.evaluate(setTabHidden, false);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(name) {
    await this.takeAim();
    await this.button(name).click();
  }

  /**
   * On a stopped clock the guard against late taps never runs out. A key ends it, and unlike a wait it sets
   * off no timer.
   */
  takeAim() {
    return this.page.keyboard.press('Shift');
  }

  async placeOf(control) {
    const { coveredBy, ...place } = await control.evaluate(scrollTo);
    if (coveredBy) throw new Error(`${control} cannot be tapped: it is under ${coveredBy}`);
    return place;
  }

  /** With a finger if the screen takes one, and whatever is there by then. */
  async tapAt({ x, y }, times = 1) {
    this.hasTouch ??= await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    if (!this.hasTouch) return this.page.mouse.click(x, y, { clickCount: times });
    for (let tap = 0; tap < times; tap++) await this.page.touchscreen.tap(x, y);
  }

  /** Whether or not the control is disabled. */
  async tapOn(control, times = 1) {
    await this.tapAt(await this.placeOf(control), times);
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  get toast() {
    return this.page.locator('[data-sonner-toast][data-front=true]');
  }

  challengeLink() {
    return this.page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  }

  /** Waits until the screen shows all that `expected` names. Its `toast` is the latest one. */
  async see(expected) {
    const look = async () => {
      if (!expected.toast) return this.read();
      return { ...(await this.read()), toast: (await this.toast.allTextContents()).join() };
    };
    await expect.poll(look, { message: 'The screen', intervals: [10, 20, 50, 100] }).toMatchObject(expected);
  }
}
