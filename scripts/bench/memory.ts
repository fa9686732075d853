import type { Browser, CDPSession, Page } from '@playwright/test';
import { threats } from './interactions.ts';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

async function takeSnapshot(devtools: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

/** Code is counted apart: the engine goes on compiling what runs often, which is no leak. */
async function readMemory(devtools: CDPSession) {
  const { snapshot, nodes } = await takeSnapshot(devtools);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const read = (field: string) => nodes[node + fields.indexOf(field)] ?? 0;
    const type = types[0][read('type')];
    // Native objects are the browser's own, outside the script's heap.
    if (type !== 'native') bytes[type === 'code' ? 'code' : 'data'] += read('self_size');
  }
  const counters = await devtools.send('Memory.getDOMCounters');
  return {
    dataKb: Math.round(bytes.data / 1000),
    codeKb: Math.round(bytes.code / 1000),
    elements: counters.nodes,
    listeners: counters.jsEventListeners,
  };
}

// Not through a locator, whose handles would keep the elements alive.
const clickAll = (page: Page, selector: string) =>
  page.evaluate((wanted) => {
    for (const element of document.querySelectorAll<HTMLElement>(wanted)) element.click();
  }, selector);

async function playWholeGame(page: Page) {
  // Always the first scenario, since the debrief that stays on screen differs in size between them.
  await clickAll(page, 'li:first-child h3 button');
  for (let step = 0; step < 22; step++) {
    await page.clock.runFor(5000);
    await clickAll(page, threats);
  }
  await page.waitForTimeout(1000);
  if (!(await page.evaluate(() => document.body.textContent.includes('Mission Complete'))))
    throw new Error('The game did not end.');
}

/** Whole games on a faked clock. Returns what the page holds after each number of games in `counts`. */
export async function memoryAfterGames(browser: Browser, url: string, counts: number[]) {
  const page = await browser.newPage();
  await page.clock.install();
  await page.goto(url, { waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);

  const readings = [];
  for (let games = 1; games <= Math.max(...counts); games++) {
    await playWholeGame(page);
    if (counts.includes(games)) readings.push({ games, ...(await readMemory(devtools)) });
  }
  await page.close();
  return readings;
}
