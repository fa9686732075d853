import { Arriving, Returning } from './places.ts';
import { Privacy } from './privacy.ts';
import { Sent } from './sent.ts';
import { StoppedClocks } from './stopped-clocks.ts';
import { TypedText } from './typed-text.ts';

class Focus {
  says = 'The focus is on something visible.';

  breach({ step, before, now: { focus } }) {
    if (focus && !focus.isDrawn) return `It is on the hidden ${focus.name}.`;
    // A visitor may scroll away from it.
    const hasMoved = focus && focus.id !== before?.focus?.id && step.says !== 'Scroll to';
    return hasMoved && !focus.isOnScreen && `It went out of sight, to the ${focus.name}.`;
  }
}

class NoErrors {
  says = 'There is no console error, and no breach of the policy.';

  breach = ({ journey }) => journey.fixtures.problems.unexpected().join('\n');
}

/**
 * What the site promises after any step. Each is a class with:
 *
 * - `says`: the promise.
 * - `breach(moment)`: how it is broken, if it is. A moment has the `step`, its `page`, and that page's `lookAround`
 *   from `before` the step and `now`.
 * - `hear(deed)`, if it needs to know of the visitor's typing, presses and leaving, or of requests.
 * - `remember(moment)`, which is called once all promises hold.
 */
export const sitePromises = [NoErrors, TypedText, Arriving, Returning, Focus, Sent, Privacy, StoppedClocks];
