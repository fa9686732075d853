import { expect } from './fixtures.ts';

/** Keeps the page's requests to an address waiting, until a test says how the latest one ends. */
export async function holdRequests(page, address) {
  const waiting = [];
  let count = 0;
  await page.route(address, (route) => {
    count++;
    waiting.push(route);
  });
  const drop = (request) =>
    waiting.splice(0, Infinity, ...waiting.filter((route) => route.request() !== request));
  page.on('requestfailed', drop);
  // Not at `load`: by then the new page may have made a request of its own.
  page.on('response', (response) => response.request().isNavigationRequest() && waiting.splice(0));

  return {
    count: () => count,
    async next() {
      await expect
        .poll(() => waiting.length, { message: 'Requests under way', intervals: [10] })
        .toBeGreaterThan(0);
      return waiting.pop();
    },
  };
}
