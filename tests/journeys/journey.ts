import { setTimeout as pause } from 'node:timers/promises';
import searchLabels from '#content/search-labels.ts';
import { apiPaths } from '#domain/api.ts';
import { hash } from '#domain/hash.ts';
import { CannotBeTaken } from '../model/framework/controls.ts';
import { labelOf } from '../model/framework/steps.ts';
import { failAt, Visit } from '../model/framework/visit.ts';
import { sitePromises } from './promises/index.ts';
import { repeatableRandomness, witness } from './witness.ts';

const findings = [{ id: 'hsts', status: 'warn', title: 'HSTS', detail: 'It is missing.' }];
const report = { target: 'firm.test', summary: 'One thing is wrong', remarks: [], grade: 'B', findings };

/** A page may need a few frames, or a file, before it keeps a promise. */
const patience = [0, 100, 300, 1000, 2000];

class BrokenPromise extends Error {
  constructor(promise, how) {
    super(`${promise}\n${how}`);
    this.promise = promise;
  }
}

/** Runs in the page: waits until two frames in a row look alike, and the search has its index. */
async function comeToRest(loading) {
  const shape = () => `${scrollY} ${document.body.offsetHeight} ${document.title}`;
  const isLoading = () => document.querySelector(':modal')?.textContent.includes(loading);
  for (let frames = 0, last = ''; frames < 120 && (last !== shape() || isLoading()); frames++) {
    last = shape();
    await new Promise(requestAnimationFrame);
  }
}

/** A visit that is judged by the site's promises. Its models only lend their moves. */
export class Journey extends Visit {
  promises = sitePromises.map((Kind) => new Kind());
  /** What each tab showed after the last step that it took. */
  sights = new Map();
  visited = new Set();
  loading = new Set();

  static async begin(path, fixtures) {
    const journey = new Journey(path, fixtures);
    const { context } = fixtures;
    await context.exposeBinding('noteDeed', ({ page }, deed) => journey.hear({ ...deed, page }));
    await context.addInitScript(witness);
    await context.addInitScript(repeatableRandomness, hash(path.seed, 1));
    // A walk types any name, and no check may go out to it.
    for (const address of Object.values(apiPaths.checks))
      await context.route(`**${address}`, (route) => route.fulfill({ json: report }));
    context.on('request', (request) => {
      journey.hear({ is: 'request', request });
      // A model may hold back a request to the API for as long as it likes.
      if (request.method() !== 'POST') journey.loading.add(request);
    });
    for (const end of ['requestfinished', 'requestfailed'])
      context.on(end, (request) => journey.loading.delete(request));
    return journey;
  }

  hear(deed) {
    for (const promise of this.promises) promise.hear?.(deed);
  }

  async compare() {}

  /** A model knows only its own moves. Once the screen has gone another way, it is asked for no more. */
  async playMove({ make, judge }, flow) {
    flow.isAstray = true;
    await make().catch(({ message }) => Promise.reject(new CannotBeTaken(message)));
    flow.isAstray = await judge().then(
      () => false,
      () => true,
    );
  }

  async look(page = this.page) {
    for (let waits = 0; waits < 50 && this.loading.size > 0 && !this.tab.heldScripts; waits++)
      await pause(20);
    if (!this.tab.heldScripts) this.loading.clear();
    await page.evaluate(comeToRest, searchLabels.loading);
    return page.evaluate(() => window.lookAround());
  }

  async firstBreach(moment) {
    for (const promise of this.promises) {
      const how = await promise.breach(moment);
      if (how) return new BrokenPromise(promise.says, how);
    }
    return undefined;
  }

  async take(step) {
    await super.take(step);
    const moment = { journey: this, step, page: this.page, before: this.sights.get(this.page) };
    let breach = null;
    for (const ms of patience) {
      await pause(ms);
      // The site may load the page anew just then.
      moment.now = await this.look().catch(() => this.tab.hydrated().then(() => this.look()));
      breach = await this.firstBreach(moment);
      if (!breach) break;
    }
    if (breach) await failAt(labelOf(step), breach);
    this.sights.set(this.page, moment.now);
    this.visited.add(moment.now.path);
    for (const promise of this.promises) promise.remember?.(moment);
  }
}
