import { createBrowserInspector } from '@statelyai/inspect';
import type { InspectionEvent } from 'xstate';
import { readRecord, writeRecord } from '../storage.ts';
import { createConsoleInspector } from './console.ts';
import { addButton, addWarning } from './corner.ts';
import { feedInspector, type Masking, machineIds, unknownMachines } from './feed.ts';

const url: string = import.meta.env.VITE_INSPECTOR_URL || 'https://stately.ai/inspect';

/** A window that opens late is sent the history, which must still hold each actor's definition. */
const maxDeferredEvents = 20_000;

const patienceSeconds = 5;

/** The value of `?inspect`. The tab remembers it, since links and reloads drop it from the address. */
function request(): string | null {
  const record = readRecord('inspect', 'tab');
  const remembered = typeof record === 'string' ? record : null;
  const asked = new URLSearchParams(location.search).get('inspect');
  // The console may have been chosen since this address was typed.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (asked === null || (remembered !== null && load?.type === 'reload')) return remembered;
  writeRecord('inspect', 'tab', asked);
  return asked;
}

/**
 * Opens the inspector's page. An office's filter may answer in its place, and a window of another origin cannot be
 * read, so only the page's own greeting shows that it was reached.
 */
function openWindow(options: Masking, switchToConsole: () => void) {
  const inspector = createBrowserInspector({ ...options, url, maxDeferredEvents });
  let notice: HTMLElement[] = [];
  let timer: number | undefined;

  function stopWaiting() {
    clearTimeout(timer);
    for (const element of notice) element.remove();
  }

  function offerConsole() {
    notice = [
      addButton('Show the events in the console', () => {
        stopWaiting();
        switchToConsole();
      }),
      addWarning(
        `The inspector's page, ${url}, has not answered in ${patienceSeconds} seconds. Your network may block it. The browser's console (F12) can show the same masked events.`,
      ),
    ];
  }

  function awaitGreeting() {
    stopWaiting();
    if (inspector.adapter.targetWindow) timer = window.setTimeout(offerConsole, patienceSeconds * 1000);
  }

  addEventListener('message', ({ data }) => data?.type === '@statelyai.connected' && stopWaiting());
  // A click may open the window that a pop-up blocker refused, or that has been closed since.
  addButton('Open inspector', () => {
    inspector.adapter.targetWindow = window.open(url, 'xstateinspector');
    awaitGreeting();
  });
  awaitGreeting();
  return inspector;
}

export function openIfAsked() {
  const asked = request();
  if (asked === null || asked === 'off') return undefined;

  const words: string[] = asked.toLowerCase().match(/[^\s,]+/g) ?? [];
  const names = words.filter((word) => word !== 'console');
  const complaint = unknownMachines(names);
  if (complaint) {
    addWarning(complaint);
    if (!names.some((name) => machineIds.includes(name))) return undefined;
  }

  return feedInspector(names, (options) => {
    const inConsole = createConsoleInspector(options, maxDeferredEvents);
    if (words.includes('console')) {
      inConsole.start();
      return inConsole;
    }
    const inWindow = openWindow(options, () => {
      writeRecord('inspect', 'tab', [...names, 'console'].join());
      inConsole.start();
    });
    function next(event: InspectionEvent) {
      for (const { inspect } of [inWindow, inConsole]) inspect.next?.(event);
    }
    return { inspect: { next } };
  });
}
