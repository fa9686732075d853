// A browser makes a click only of a lone finger that keeps still, and players use two thumbs.
import { useEffect } from 'react';

const longestTapMs = 500;
const farthestTapPx = 20;
/** A browser's own click follows the lifted finger within this. */
const clickFollowsMs = 300;

const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest('main :is(button, label)') : null;

/** Swallows the browser's own click of a touch, which could land on a neighbour of a control that has gone. */
function swallowClick({ type, pointerId }: PointerEvent) {
  const listening = new AbortController();
  const stop = () => listening.abort();
  const options = { capture: true, signal: listening.signal };
  const stopSoon = () => setTimeout(stop, clickFollowsMs);

  function onClick(click: MouseEvent) {
    if (click.detail === 0 || !click.isTrusted) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    stop();
  }

  addEventListener('click', onClick, options);
  addEventListener('pointerdown', stop, options);
  if (type === 'pointerup') stopSoon();
  for (const end of ['pointerup', 'pointercancel'] as const)
    addEventListener(end, (finger) => finger.pointerId === pointerId && stopSoon(), options);
}

/** As a click with a place, so that the guard against late taps judges it like any other. */
function press(control: Element, finger: PointerEvent) {
  const { clientX, clientY } = finger;
  control.dispatchEvent(
    new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
  swallowClick(finger);
}

/** A tap counts while other fingers are down, and on a control with `data-on-touch` as soon as it lands. */
export function useEveryFinger() {
  useEffect(() => {
    const fingers = new Map<number, { landing: PointerEvent; at: number; hasCompany: boolean }>();

    function onDown(landing: PointerEvent) {
      if (landing.pointerType === 'mouse') return;
      if (landing.isPrimary) fingers.clear();
      for (const finger of fingers.values()) finger.hasCompany = true;
      const control = controlOf(landing);
      if (control?.hasAttribute('data-on-touch')) return press(control, landing);
      fingers.set(landing.pointerId, { landing, at: performance.now(), hasCompany: !landing.isPrimary });
    }

    function onUp(lifting: PointerEvent) {
      const finger = fingers.get(lifting.pointerId);
      fingers.delete(lifting.pointerId);
      if (!finger?.hasCompany || performance.now() - finger.at > longestTapMs) return;
      const { landing } = finger;
      const control = controlOf(landing);
      const slip = Math.hypot(lifting.clientX - landing.clientX, lifting.clientY - landing.clientY);
      if (control && slip <= farthestTapPx) press(control, lifting);
    }

    const listening = new AbortController();
    addEventListener('pointerdown', onDown, listening);
    addEventListener('pointerup', onUp, listening);
    return () => listening.abort();
  }, []);
}
