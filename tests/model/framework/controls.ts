import { asList, findName, nearestOf, plain } from './names.ts';

const kinds = {
  link: { selector: 'a[href]', called: 'link to a page of the site' },
  button: {
    selector: 'button, summary, [role=option], [type=radio], [type=checkbox]',
    called: 'button or choice',
  },
  field: { selector: 'textarea, select, input:not([type=radio], [type=checkbox])', called: 'field' },
};

/** Runs in the page. */
function describe(controls) {
  const front = document.querySelector(':modal') ?? document;
  const leadsToPage = (link) =>
    link.origin === location.origin &&
    !link.target &&
    !link.hasAttribute('download') &&
    !/\.\w+$/.test(link.pathname) &&
    // The skip link is for the keyboard alone.
    link.getAttribute('href') !== '#main';
  return controls.map((control) => {
    const isReached =
      control.checkVisibility({ visibilityProperty: true }) &&
      front.contains(control) &&
      !control.closest('[inert], [aria-hidden=true]') &&
      (!control.href || leadsToPage(control));
    if (!isReached) return {};
    // biome-ignore lint/performance/useDomNodeTextContent: a name is what is drawn, line by line.
    const drawn = (control.labels?.[0] ?? control).innerText || control.querySelector('img')?.alt;
    return {
      words: (control.ariaLabel ?? drawn ?? '').trim().split('\n')[0],
      href: control.href,
      type: control.type,
      isLocked: control.matches(':disabled, [readonly]'),
      isInBar: Boolean(control.closest('header')),
    };
  });
}

/** The links, buttons or fields in reach, by their first line of words. The second of a name is "Read more (2)". */
export async function controlsOn(page, kind) {
  const all = page.locator(kinds[kind].selector);
  const uses = new Map();
  return (await all.evaluateAll(describe)).flatMap(({ words, ...facts }, place) => {
    if (!words) return [];
    const use = (uses.get(plain(words)) ?? 0) + 1;
    uses.set(plain(words), use);
    return { ...facts, name: use > 1 ? `${words} (${use})` : words, control: all.nth(place) };
  });
}

/** The step has nothing to act on. That is a fault of the steps, and not of the site. */
export class CannotBeTaken extends Error {}

export async function controlCalled(page, kind, typed) {
  let names = [];
  // A menu's links come a moment after its button is pressed.
  for (const pause of [0, 100, 400, 1500]) {
    await page.waitForTimeout(pause);
    const controls = await controlsOn(page, kind);
    names = controls.map(({ name }) => name);
    const name = findName(typed, names);
    if (name) return controls[names.indexOf(name)];
  }
  throw new CannotBeTaken(
    `No ${kinds[kind].called} reads "${typed}". ${nearestOf(typed, names)} These do:\n${asList(names)}`,
  );
}
