import { expect } from '../../e2e/support/fixtures.ts';
import { expectInView } from '../../e2e/support/geometry.ts';
import { CannotBeTaken, controlCalled } from './controls.ts';
import { nearestOf } from './names.ts';
import { screens } from './screens.ts';
import { Tab } from './tab.ts';

const words = { name: 'words', form: /\S/, example: 'About' };
// A second slash would begin another host's name.
const address = { name: 'address', form: /^\/(?![/\\])\S*$/, example: '/contact' };
const entry = { name: 'label = text', form: /^([^=]+?)\s*=\s*(.*)$/s, example: 'Name = Asha' };
const share = { name: 'percent', form: /^(100|\d?\d) ?%$/, example: '50%' };
const seconds = { name: 'seconds', form: /^(\d{1,4}(?:\.\d+)?) ?(?:s|seconds?)?$/, example: '5 s' };

const anyQuotes = (text) =>
  text
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['‘’]/g, '[\\x27‘’]')
    .replace(/["“”]/g, '[\\x22“”]')
    .replace(/\s+/g, '\\s+');
const showing = (page, text) => page.getByText(new RegExp(anyQuotes(text), 'i')).filter({ visible: true });

const mustShow = ({ page }, text) => expect(showing(page, text).first(), `The words "${text}"`).toBeVisible();

function blameToast(error) {
  if (!error.message.includes('data-sonner-toast')) throw error;
  throw new CannotBeTaken('A toast covers it, and the clock is stopped. Put a "Wait" before this step.');
}

async function fieldIn(page, value) {
  const [, label, text] = entry.form.exec(value);
  return { field: (await controlCalled(page, 'field', label)).control, text };
}

/** For a step that may change a flow without a word to its model. */
function behindTheModels(tab) {
  for (const flow of tab.shownFlows) flow.isUnsure = true;
}

const online = { when: ({ isOffline }) => !isOffline, needs: 'a connection' };
const twoTabs = { when: ({ tabs }) => tabs.length > 1, needs: 'a second tab' };

const canGo =
  (by) =>
  ({ page }) =>
    page.evaluate((step) => {
      const other = navigation.entries()[navigation.currentEntry.index + step];
      return Boolean(other) && (other.sameDocument || navigator.onLine);
    }, by);

async function bringForward(tab) {
  // The other tab may have changed what the device stores.
  for (const flow of tab.flows.values()) flow.isUnsure = true;
  await tab.page.bringToFront();
  await tab.setHidden(false);
}

async function setOffline(visit, isOffline) {
  visit.isOffline = isOffline;
  visit.fixtures.problems.allow(/ERR_INTERNET_DISCONNECTED|Failed to fetch dynamically imported module/);
  await visit.fixtures.context.setOffline(isOffline);
}

/**
 * Every step that belongs to no model, by the words that a pin uses. A new row is at once a step of pins, and is
 * listed by `npm run model:steps`.
 *
 * - `does`: its line in that list.
 * - `takes`: the kind of value after its colon, if it has one.
 * - `when(visit)`: whether it can be taken now; `needs` says what is lacking if not.
 * - `worksWithoutScripts`: it leaves slow scripts waiting. Any other step lets them arrive first.
 */
export const siteSteps = {
  Start: {
    does: 'Loads the page where that model begins. Steps that name no model are then its steps',
    takes: { name: 'model', form: /\S/, example: 'quiz' },
    ...online,
    play: (visit, name) => visit.start(name),
  },
  Open: {
    does: 'Loads an address of the site',
    takes: address,
    ...online,
    async play({ tab }, path) {
      const response = await tab.open(path);
      if (response?.status() !== 404) return;
      // Only now, since the steps are listed with no build.
      const { hosting } = await import('../../support/built-site.ts');
      throw new CannotBeTaken(`The site has no page at ${path}. ${nearestOf(path, hosting.routes)}`);
    },
  },
  Follow: {
    does: 'Follows the link with these words. The second such link is "Search (2)"',
    takes: words,
    async play({ tab, page, screen }, name) {
      const { control, href } = await controlCalled(page, 'link', name);
      const opensDialog = await control.getAttribute('aria-haspopup');
      const from = tab.path;
      await tab.takeAim();
      await tab.navigate(async () => {
        await (screens[screen].hasTouch ? control.tap() : control.click()).catch(blameToast);
        if (opensDialog) await page.getByRole('dialog').waitFor();
        else if (new URL(href).pathname !== from) await page.waitForURL(({ pathname }) => pathname !== from);
      });
    },
  },
  'Go Back': {
    does: "The browser's Back button",
    when: canGo(-1),
    needs: 'an earlier page of the site in this tab, and a connection if that must load anew',
    play: ({ tab, page }) => tab.navigate(() => page.goBack()),
  },
  'Go Forward': {
    does: "The browser's Forward button",
    when: canGo(1),
    needs: 'a page that was left by Go Back, and a connection if that must load anew',
    play: ({ tab, page }) => tab.navigate(() => page.goForward()),
  },
  Reload: { does: 'Loads the page anew', ...online, play: ({ tab }) => tab.reload() },
  'Reload with slow scripts': {
    does: 'The same, but its scripts wait while the next steps type, scroll or check',
    ...online,
    async play({ tab, page }) {
      await tab.holdScripts();
      await page.reload({ waitUntil: 'commit' });
      await page.getByRole('contentinfo').waitFor({ state: 'attached' });
    },
  },
  'Let the scripts arrive': {
    does: 'Ends that wait',
    when: ({ tab }) => Boolean(tab.heldScripts),
    needs: '"Reload with slow scripts" before it',
    worksWithoutScripts: true,
    play: (visit) => visit.letScriptsArrive(),
  },
  'Open a second tab': {
    does: 'Hides this tab, and opens its address in a new one',
    when: ({ tabs, isOffline }) => tabs.length === 1 && !isOffline,
    needs: 'one tab only, and a connection',
    async play({ tab, tabs, page }) {
      await tab.setHidden(true);
      const second = Object.assign(new Tab(await page.context().newPage()), { hasClock: true });
      tabs.unshift(second);
      await second.page.setViewportSize(page.viewportSize());
      await second.open(page.url());
    },
  },
  'Switch tabs': {
    does: 'Hides this tab, and shows the other',
    ...twoTabs,
    async play({ tab, tabs }) {
      await tab.setHidden(true);
      await bringForward(tabs.reverse()[0]);
    },
  },
  'Close the tab': {
    does: 'Closes this tab, and shows the other',
    ...twoTabs,
    async play({ tabs }) {
      await tabs.shift().page.close();
      await bringForward(tabs[0]);
    },
  },
  'Hide the tab': {
    does: 'Hides the tab, and shows it again',
    async play({ tab }) {
      await tab.setHidden(true);
      await tab.setHidden(false);
    },
  },
  'Press Escape': {
    does: 'Closes a menu or a dialog',
    play({ tab, page }) {
      behindTheModels(tab);
      return page.keyboard.press('Escape');
    },
  },
  'Go offline': { does: 'Cuts the connection', ...online, play: (visit) => setOffline(visit, true) },
  'Go online': {
    does: 'Brings it back',
    when: ({ isOffline }) => isOffline,
    needs: '"Go offline" before it',
    play: (visit) => setOffline(visit, false),
  },
  'Turn the phone': {
    does: 'Swaps the width and the height of the screen',
    when: ({ screen }) => Boolean(screens[screen].hasTouch),
    needs: 'a touch screen',
    async play({ tabs, page }) {
      const { width, height } = page.viewportSize();
      for (const tab of tabs) await tab.page.setViewportSize({ width: height, height: width });
    },
  },
  'Scroll to': {
    does: 'Scrolls that far down the page',
    takes: share,
    worksWithoutScripts: true,
    async play({ page }, value) {
      // Turning the phone may have left the pointer off the screen, where the page hears nothing.
      await page.mouse.move(1, page.viewportSize().height / 2);
      // Only a visitor's own scrolling stops the browser and the app from putting back an earlier place.
      await page.mouse.wheel(0, await page.evaluate(() => (scrollY > 0 ? -2 : 2)));
      await page.evaluate(async (part) => {
        await new Promise(requestAnimationFrame);
        scrollTo({ top: part * (document.documentElement.scrollHeight - innerHeight), behavior: 'instant' });
        // The page hears of it with the next frame.
        await new Promise(requestAnimationFrame);
      }, Number.parseInt(value, 10) / 100);
    },
  },
  Wait: {
    does: 'Lets the clock run',
    takes: seconds,
    play({ tab }, value) {
      behindTheModels(tab);
      return tab.wait(Math.round(Number.parseFloat(value) * 1000));
    },
  },
  Press: {
    does: 'Presses the button, choice, fold or search result with these words',
    takes: { ...words, example: 'Menu' },
    async play({ tab, page }, name) {
      behindTheModels(tab);
      await tab.takeAim();
      const { control } = await controlCalled(page, 'button', name);
      // Something may stick to the edge of the screen where it comes in.
      await tab
        .placeOf(control)
        .catch(() => control.evaluate((it) => it.scrollIntoView({ block: 'center' })));
      await tab.navigate(async () => {
        await tab.tapOn(control);
        // By the next frame it may have led to another page, or begun to load this one anew.
        await page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => page.waitForLoadState());
      });
    },
  },
  Type: {
    does: 'Puts the text in the field with that label',
    takes: entry,
    worksWithoutScripts: true,
    async play({ tab, page }, value) {
      behindTheModels(tab);
      const { field, text } = await fieldIn(page, value);
      await field.evaluate((element) => element.scrollIntoView({ block: 'nearest', behavior: 'instant' }));
      await field.fill(text);
    },
  },
  'Must show': {
    does: 'The page shows these words',
    takes: words,
    worksWithoutScripts: true,
    play: mustShow,
  },
  'Must not show': {
    does: 'It does not',
    takes: words,
    worksWithoutScripts: true,
    play: ({ page }, text) => expect(showing(page, text), `The words "${text}"`).toHaveCount(0),
  },
  'Must be in view': {
    does: 'The first place with these words is on the screen, and not covered',
    takes: words,
    worksWithoutScripts: true,
    async play(visit, text) {
      await mustShow(visit, text);
      await expectInView(showing(visit.page, text).first());
    },
  },
  'Must hold': {
    does: 'The field with that label holds the text',
    takes: entry,
    worksWithoutScripts: true,
    async play({ page }, value) {
      const { field, text } = await fieldIn(page, value);
      await expect(field).toHaveValue(text);
    },
  },
  'Must be at': {
    does: 'The tab is at this address. What follows "?" or "#" counts only if it is given',
    takes: address,
    worksWithoutScripts: true,
    play({ page }, wanted) {
      const given = new URL(wanted, page.url());
      const partsGiven = ({ pathname, search, hash }) =>
        pathname + (given.search && search) + (given.hash && hash);
      return expect.poll(() => partsGiven(new URL(page.url())), 'The address').toBe(partsGiven(given));
    },
  },
};
