/** Real touches, several at once, which Playwright's own touchscreen cannot make. A finger is `{ id, x, y }`. */
export async function withFingers(page, act) {
  const devtools = await page.context().newCDPSession(page);
  const touching =
    (type) =>
    (...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  // `put` takes every finger that is down by then, and `lift` those that leave, or none for all.
  await act({ put: touching('touchStart'), move: touching('touchMove'), lift: touching('touchEnd') });
  await devtools.detach();
}

/** Taps a place while another finger lies at the screen's edge. */
export const tapBesideRestingFinger = (page, place) =>
  withFingers(page, async ({ put, lift }) => {
    const [resting, tapping] = [
      { id: 0, x: 3, y: page.viewportSize().height - 3 },
      { id: 1, ...place },
    ];
    await put(resting);
    await put(resting, tapping);
    await lift(tapping);
    await lift();
  });
