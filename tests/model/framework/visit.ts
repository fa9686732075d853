import { test } from '../../e2e/support/fixtures.ts';
import { CannotBeTaken } from './controls.ts';
import { addressOf, loadModel } from './models.ts';
import { interruptions, reload } from './moves.ts';
import { PlayedFlow } from './played-flow.ts';
import { siteSteps } from './site-steps.ts';
import { labelOf } from './steps.ts';
import { Tab } from './tab.ts';

/** One visitor's browser. It takes steps one at a time, and keeps each flow's machine in step with its page. */
export class Visit {
  isOffline = false;
  /** Every flow that was played, in any tab. */
  flows = [];

  constructor({ screen, seed }, fixtures) {
    Object.assign(this, { screen, seed, fixtures });
    /** The one in front comes first. */
    this.tabs = [new Tab(fixtures.page)];
  }

  get tab() {
    return this.tabs[0];
  }

  get page() {
    return this.tab.page;
  }

  /** What each model's machine has passed through, by the model's name. */
  get covered() {
    const covered = {};
    for (const { model, runner } of this.flows)
      covered[model.name] = [...(covered[model.name] ?? []), ...runner.covered].sort();
    return covered;
  }

  async join(name) {
    const model = { ...(await loadModel(name)), seed: this.seed };
    for (const pattern of model.allows) this.fixtures.problems.allow(pattern);
    const flow = new PlayedFlow(model, this.screen, this.page, this.fixtures);
    const { startsAt } = flow.page;
    if (!this.tab.hasClock) this.tab.startsAt = startsAt;
    else if (startsAt) await this.page.clock.setSystemTime(startsAt);
    await flow.prepare();
    this.tab.flows.set(name, flow);
    this.flows.push(flow);
    this.requestHolder = flow;
    return flow;
  }

  /** Loads the page where the model's paths begin. */
  async start(name) {
    const known = this.tab.flows.get(name);
    const flow = known ?? (await this.join(name));
    const { onHide, onOpen, onArrive } = flow.model;
    known?.hear([known.isShown && onHide, reload, onOpen ?? onArrive]);
    await this.tab.open(addressOf(flow.model));
    flow.path = this.tab.path;
    this.tab.tellFlows(flow);
    await this.compare(flow);
  }

  compare(flow) {
    return flow.compare();
  }

  async playMove({ make, judge }) {
    await make();
    await judge();
  }

  /** A model's own move may lead off its page, and its next move go on from there. */
  isPlaying(name) {
    return this.tab.flows.get(name)?.isShown || this.lastMover === name;
  }

  /** The model's flow, on whatever page is up. */
  async flowOf(name) {
    const known = this.tab.flows.get(name);
    const flow = known ?? (await this.join(name));
    if (this.requestHolder !== flow) await flow.claimRequests();
    this.requestHolder = flow;
    if (known && this.isPlaying(name)) return flow;
    known?.hear(flow.model.onArrive);
    Object.assign(flow, { path: this.tab.path, isShown: true });
    await this.compare(flow).catch((error) => {
      const cure = `Its paths begin at ${addressOf(flow.model)}, which "Start: ${name}" opens.`;
      throw new Error(`${flow.path} does not show ${name} as its model has it. ${cure}\n\n${error.message}`);
    });
    return flow;
  }

  async compareArrivals() {
    for (const flow of this.tab.tellFlows()) if (!flow.isUnsure) await this.compare(flow);
  }

  async letScriptsArrive() {
    if (!this.tab.heldScripts) return;
    await this.tab.releaseScripts();
    await this.compareArrivals();
  }

  async beginMove({ model, says }) {
    await this.letScriptsArrive();
    const flow = await this.flowOf(model);
    return { flow, play: flow.begin(says) };
  }

  async makeMove(step) {
    const { flow, play } = await this.beginMove(step).catch((error) => failAt(labelOf(step), error));
    await test.step(`${labelOf(step, this.flows.length > 1)}. Now: ${flow.situation}`, async () => {
      await this.playMove(play, flow);
      flow.isUnsure = false;
      // A hidden tab, or a trip to another page and back, befalls every flow on the page.
      for (const other of this.tab.hasLoaded ? [] : this.tab.shownFlows.filter((each) => each !== flow))
        other.hear(interruptions(other.model).find(({ says }) => says === step.says)?.event);
      this.tab.tellFlows(flow);
    });
  }

  takeSiteStep(step) {
    const { when, needs, play, worksWithoutScripts } = siteSteps[step.says];
    return test.step(labelOf(step), async () => {
      if (when && !(await when(this))) throw new CannotBeTaken(`"${step.says}" needs ${needs}.`);
      if (!worksWithoutScripts) await this.letScriptsArrive();
      await play(this, step.value);
      if (!this.tab.heldScripts) await this.compareArrivals();
    });
  }

  /** A step is `{ model, says }` for a model's move, and `{ says, value }` for a row of `siteSteps`. */
  async take(step) {
    // "Reload" is both. It is the model's while that is on screen.
    const isMove = step.model && (this.isPlaying(step.model) || !Object.hasOwn(siteSteps, step.says));
    await (isMove ? this.makeMove(step) : this.takeSiteStep(step));
    if (!step.says.startsWith('Must')) this.lastMover = isMove ? step.model : undefined;
  }
}

/** Fails as a step of this title, which is where the summary and the report then point. */
export const failAt = (title, error) => test.step(title, () => Promise.reject(error));
