import { asList, findName, nearestOf, plain } from './names.ts';

/** Runs in the page. */
const describe = (links) =>
  links.map((link) => ({
    // biome-ignore lint/performance/useDomNodeTextContent: a link's name is what is drawn, line by line.
    words: (link.ariaLabel ?? (link.innerText || link.querySelector('img')?.alt) ?? '').trim().split('\n')[0],
    href: link.href,
    canBeFollowed:
      link.origin === location.origin &&
      !link.target &&
      !link.hasAttribute('download') &&
      !/\.\w+$/.test(link.pathname) &&
      !link.closest('[inert]') &&
      // The skip link is for the keyboard alone.
      link.getAttribute('href') !== '#main',
  }));

/** The links to the site's own pages, by their first line of words. The second of a name is "Read more (2)". */
export async function linksOn(page) {
  const all = page.getByRole('link');
  const uses = new Map();
  return (await all.evaluateAll(describe)).flatMap(({ words, href, canBeFollowed }, place) => {
    if (!canBeFollowed || !words) return [];
    const use = (uses.get(plain(words)) ?? 0) + 1;
    uses.set(plain(words), use);
    return { name: use > 1 ? `${words} (${use})` : words, href, control: all.nth(place) };
  });
}

export async function linkCalled(page, typed) {
  let names = [];
  // A menu's links come a moment after its button is pressed.
  for (const pause of [0, 100, 400, 1500]) {
    await page.waitForTimeout(pause);
    const links = await linksOn(page);
    names = links.map(({ name }) => name);
    const name = findName(typed, names);
    if (name) return links[names.indexOf(name)];
  }
  throw new Error(
    `No link to a page of the site reads "${typed}". ${nearestOf(typed, names)} These do:\n${asList(names)}`,
  );
}
