const isTyped = ({ says, model }) => !model && ['Open', 'Start'].includes(says);

/** What happened while the visitor was away, such as a send that failed, comes before the page's start or its old place. */
const showsAnswer = ({ focus }) => focus?.isAnswer && focus.isOnScreen;

export class Arriving {
  says = 'A new page shows its heading or its anchor.';
  entries = new Set();

  /** One move of a model may pass through several pages. */
  hear({ is, view }) {
    if (is === 'leaving') this.entries.add(view.entry);
  }

  breach({ step, before, now }) {
    const isNew = !this.entries.has(now.view.entry);
    const isLinked = step.says === 'Follow' && now.inFront !== 'a dialog';
    const hasArrived = isLinked || (isNew && (now.path !== before?.path || isTyped(step)));
    return (
      hasArrived &&
      !now.start.isOnScreen &&
      !showsAnswer(now) &&
      `${now.address} is ${now.view.top} px down, away from ${now.start.what}.`
    );
  }

  remember({ now }) {
    this.entries.add(now.view.entry);
  }
}

const returns = /^(Go Back|Go Forward|Reload|Let the scripts arrive)$/;

export class Returning {
  says = 'Back, Forward and a reload show what was left.';
  /** By the entry in a tab's history. */
  views = new Map();

  hear({ is, view }) {
    if (is === 'leaving') this.views.set(view.entry, view);
  }

  breach({ step, now }) {
    const { view, address, inFront } = now;
    const left = this.views.get(view.entry);
    const isSamePage = left?.screen === view.screen && left.heading === view.heading;
    if (!returns.test(step.says) || !isSamePage || inFront === 'a dialog') return undefined;
    // Saved work may push aside what the visitor scrolled to while the scripts were on their way.
    const hasStayed = left.isEarly && Math.abs(Math.min(left.top, view.furthest) - view.top) < 150;
    if (hasStayed || showsAnswer(now)) return undefined;
    const how = `${address} was left ${left.top} px down, and is now ${view.top} px down.`;
    if (left.height === view.height) return Math.abs(left.top - view.top) > 30 && how;
    // The page has changed meanwhile, so its words must tell.
    const wasSeen = new Set(left.lines.filter((line) => line.isOnScreen).map(({ text }) => text));
    const same = view.lines.filter(({ text }) => wasSeen.has(text));
    const isLost = same.length > 0 && !same.some((line) => line.isOnScreen);
    return isLost && `${how} "${same[0].text}" is no longer on the screen.`;
  }

  remember({ step, now: { view, isReady } }) {
    // A page that waits for its scripts still owes the view that was left, unless the visitor goes on from there.
    if (step.says !== 'Reload with slow scripts') this.views.set(view.entry, { ...view, isEarly: !isReady });
  }
}
