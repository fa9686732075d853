/**
 * Runs in every page, before its scripts. It reports what the visitor does to `noteDeed`, and gives the page a
 * `lookAround` that says what can be seen there. It knows HTML, and nothing of the machines.
 */
export function witness() {
  const load = Math.random();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isDrawn = (element) => element.checkVisibility({ visibilityProperty: true });
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim().slice(0, 80);
  const textFields =
    'textarea, input:not([type=radio], [type=checkbox], [type=file], [type=hidden], [type^=date], [hidden])';
  // React numbers its own ids anew on every visit.
  const keyOf = (field) => field.name || (/^[a-z]/i.test(field.id) ? field.id : nameOf(field));
  const isReady = () => Boolean(document.querySelector('section[aria-label^="Notifications"]'));

  function isOnScreen(element) {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const bar = element.closest('main, footer') && document.querySelector('header')?.getBoundingClientRect();
    const from = Math.max(0, bar?.bottom ?? 0);
    return (
      isDrawn(element) && height > 0 && bottom > from && top < innerHeight && right > 0 && left < innerWidth
    );
  }

  const view = () => ({
    entry: navigation.currentEntry.key,
    screen: `${innerWidth}x${innerHeight}`,
    // Offline, a notice stands at a page's address.
    heading: document.querySelector('h1')?.textContent,
    top: scrollY,
    furthest: document.documentElement.scrollHeight - innerHeight,
    height: document.body.offsetHeight,
    lines: all('main :is(h1, h2, h3, p, li, summary, label, legend), footer a').map((line) => ({
      text: line.textContent.slice(0, 60),
      isOnScreen: isOnScreen(line),
    })),
  });

  function isUnderSomething(element) {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    // Toasts stay for good on a stopped clock, and the bar is allowed for.
    const isOwn =
      !found || element.contains(found) || found.contains(element) || element.labels?.[0]?.contains(found);
    return !isOwn && element.tabIndex >= 0 && !found.closest('header, [data-sonner-toaster]');
  }

  let lastFocused = {};
  function focus() {
    const element = document.activeElement;
    if (!element || element === document.body) return undefined;
    const seen = element.labels?.[0] && element.offsetWidth < 2 ? element.labels[0] : element;
    if (lastFocused.element !== element) lastFocused = { element, id: Math.random() };
    return {
      id: lastFocused.id,
      name: `${element.localName} "${nameOf(element)}"`,
      isAnswer: element.matches('main div[tabindex="-1"]'),
      isDrawn: isDrawn(seen) && !seen.closest('[inert]'),
      isOnScreen: isOnScreen(seen) && !isUnderSomething(seen),
    };
  }

  function start() {
    const anchor = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const heading = document.querySelector('h1');
    if (anchor) return { what: location.hash, isOnScreen: isOnScreen(anchor) };
    // Sideways, a page's top may be all that fits.
    return { what: 'its heading', isOnScreen: Boolean(heading) && (scrollY === 0 || isOnScreen(heading)) };
  }

  function inFront() {
    if (document.hidden) return 'another tab';
    if (document.querySelector(':modal')) return 'a dialog';
    if (all('header [aria-expanded=true]').some(isDrawn)) return 'a menu';
    return all('[role=timer]').some((timer) => !isOnScreen(timer)) ? 'the edge of the screen' : undefined;
  }

  const stored = (storage) => Object.values(storage).join('\n');

  window.lookAround = () => ({
    load,
    address: location.pathname + location.search + location.hash,
    path: location.pathname,
    isReady: isReady(),
    view: view(),
    start: start(),
    focus: focus(),
    inFront: inFront(),
    words: document.querySelector('main')?.textContent ?? '',
    toasts: all('[data-sonner-toast]').map(({ textContent }) => textContent),
    fields: all(textFields).map((field) => ({ key: keyOf(field), text: field.value })),
    forms: all('main form').map((form) => ({
      words: form.textContent,
      texts: [...form.querySelectorAll(textFields)].map(({ value }) => value),
    })),
    storage: { tab: stored(sessionStorage), device: stored(localStorage) },
  });

  const tell = (deed) => window.noteDeed({ ...deed, load, path: location.pathname });
  let was = '';
  addEventListener(
    'beforeinput',
    ({ target }) => {
      was = target.value;
    },
    true,
  );
  function tellTyping(target, text) {
    if (!target.matches(textFields)) return;
    tell({
      is: 'typing',
      key: keyOf(target),
      label: nameOf(target),
      text,
      was,
      isEarly: !isReady(),
      isSearch: target.matches('[type=search], [role=combobox]'),
    });
  }
  addEventListener('input', ({ target, isTrusted }) => isTrusted && tellTyping(target, target.value));
  // A page may take a paste for itself, in place of the selected text.
  addEventListener(
    'paste',
    ({ target }) => {
      was = target.value?.slice(target.selectionStart, target.selectionEnd);
      tellTyping(target, '');
    },
    true,
  );
  addEventListener(
    'click',
    ({ target }) => {
      const control = target.closest('button, input');
      if (control) tell({ is: 'press', name: nameOf(control) });
    },
    true,
  );
  navigation.addEventListener('navigate', ({ navigationType }) => {
    if (navigationType !== 'replace') tell({ is: 'leaving', view: view() });
  });
}

/** Runs in every page too, so that a quiz with no seed asks the same questions when a walk is played again. */
export function repeatableRandomness(start) {
  crypto.getRandomValues = (numbers) =>
    numbers.map(() => {
      localStorage.draws = Math.imul(Number(localStorage.draws ?? start), 1_664_525) + 1_013_904_223;
      return Number(localStorage.draws) >>> 8;
    });
}
