import { areaOf } from './design.ts';

/** Longer than a quiz waits before it advances, and shorter than any wait for the network. */
const lookAwayMs = 2500;

const waitsForNetwork = /Sending…|Still trying…|Checking…|takes a moment|Still waiting|waiting its turn/;

function firstChange(before, after) {
  const place = [...before].findIndex((letter, index) => letter !== after[index]);
  const around = (words) => words.slice(Math.max(0, place - 30), place + 30);
  return `"${around(before)}" became "${around(after)}"`;
}

export class StoppedClocks {
  says = 'No clock runs behind anything.';

  /** Lets time pass once for each time that something comes in front of a page. */
  async breach(moment) {
    moment.clockRan ??= await this.watch(moment);
    return moment.clockRan;
  }

  async watch({ journey, step, before, now }) {
    const isCovered = now.inFront && (now.inFront !== before?.inFront || now.load !== before.load);
    const isHidden = ['Open a second tab', 'Switch tabs'].includes(step.says);
    if (!isCovered && !isHidden) return false;
    const { page } = journey.tabs[isHidden ? 1 : 0];
    const first = await journey.look(page);
    // The guide's deadlines run in the real world, and a request goes on by itself.
    if (areaOf(first.path) === '/emergency' || waitsForNetwork.test(first.words)) return false;
    await journey.tab.wait(lookAwayMs);
    for (const flow of journey.tab.shownFlows) flow.isUnsure = true;
    const { words } = await journey.look(page);
    return words !== first.words && `Behind ${first.inFront}, ${firstChange(first.words, words)}.`;
  }
}
