import { expect } from '../../e2e/support/fixtures.ts';
import { expectInView } from '../../e2e/support/geometry.ts';
import { CannotBeTaken } from './controls.ts';
import { watchedRunner } from './coverage.ts';
import { afterMove, firstState, follow } from './follow.ts';
import { allMoves, isPossible } from './moves.ts';
import { asList } from './names.ts';

/** One model in one tab: its machine runs beside the page. */
export class PlayedFlow {
  runner = watchedRunner();
  routes = [];
  /** The path of the page that it was last played on, and whether that page is up. */
  path = undefined;
  isShown = true;
  /** Something has happened that its model cannot hear of, so only its own next move compares it. */
  isUnsure = false;

  constructor(model, screen, tab, fixtures) {
    this.model = model;
    this.moves = allMoves(model, screen);
    this.tab = tab;
    this.page = Object.assign(new model.Page(tab, { ...fixtures, page: tab }), { hasClock: true });
    this.state = firstState(model, this.runner);
  }

  /** Notes the routes that the model's page sets, for `claimRequests`. */
  async prepare() {
    const { route } = this.tab;
    this.tab.route = (...how) => {
      this.routes.push(how);
      return route.apply(this.tab, how);
    };
    await this.page.prepare();
    this.tab.route = route;
  }

  /** Two models may hold the same request, and Playwright gives it to the later route. */
  async claimRequests() {
    for (const how of this.routes) await this.tab.route(...how);
  }

  get situation() {
    return (this.model.describe ?? this.model.situation)(this.state);
  }

  get possibleMoves() {
    return this.moves.filter((move) => isPossible(move, this.state));
  }

  /** For what befalls the flow between its moves. */
  hear(event) {
    this.state = follow(this.model, this.state, event, this.runner);
  }

  compare() {
    return this.page.see(this.model.screen(this.state));
  }

  /** Makes the move on the machine. Of the functions that it returns, one makes it in the browser, and one compares the two. */
  begin(says) {
    const { model, page, runner, state: before } = this;
    const move = this.possibleMoves.find((each) => each.says === says);
    if (!move) {
      const others = asList(this.possibleMoves.map((each) => each.says));
      throw new CannotBeTaken(`"${says}" cannot be made now (${this.situation}). These can:\n${others}`);
    }
    runner.emitted.length = 0;
    const state = afterMove(model, before, move, runner);
    this.state = state;
    const toast = move.isReturn ? undefined : runner.emitted.map(model.toast).findLast(Boolean);

    async function make() {
      if (move.tap) {
        await page.takeAim();
        await page.tapOn(move.tap(page, before), move.taps);
        await move.play?.(page, before, state);
      } else await move.play(page, before, state);
    }

    const judge = async () => {
      await page.see({ ...model.screen(state), ...(toast && { toast }) });
      if (move.promises) await page.see(move.promises(before));
      await expectInView(...model.inView(page, state, { move, before }).filter(Boolean));
      const overflow = await this.tab.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      expect(overflow, 'Pixels by which the page is wider than the screen').toBeLessThanOrEqual(0);
    };
    return { make, judge };
  }
}
