import { _decorator } from 'cc';
import {
  earningsOf,
  waitMs,
  WallSurvey,
  watchingMs,
  type Advice,
  type Earnings,
  type WayThrough,
} from '../../rules/engine';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass } = _decorator;

/** What is known of the wall. The waits follow the purse. */
export interface Counsel {
  training: Advice | undefined;
  /** The cheapest first. */
  ways: readonly WayThrough[];
  waitMs: (advice: Advice) => number;
  watchingMs: (advice: Advice) => number;
}

/** Surveys the wall, a step to a frame, and again when the party has changed or lost once more. */
@ccclass('WallAdviser')
export class WallAdviser extends StateView {
  protected readonly triggers: Triggers = ['StatsChanged', 'BattleLost'];
  private survey: WallSurvey | undefined;
  /** Those of the last survey to finish, so that the list does not empty while the next is made. */
  private ways: readonly WayThrough[] = [];
  private earnings: Earnings | undefined;
  private isStale = true;
  private areEarningsStale = true;

  /** Nothing with no wall, or in the frames in which one is met. */
  get counsel(): Counsel | undefined {
    const { survey, ways, earnings } = this;
    const { road, gold } = GlobalThis.state;
    if (!road.wall || !earnings || survey?.stage !== road.stage) return undefined;
    return {
      training: survey.training,
      ways,
      waitMs: ({ cost }) => waitMs(earnings, cost - gold),
      watchingMs: ({ cost }) => watchingMs(earnings, cost - gold),
    };
  }

  protected redraw(): void {
    this.isStale = true;
  }

  protected update(): void {
    const { state } = GlobalThis;
    if (!state.road.wall || state.presence.kind === 'absence') return;
    if (this.survey?.stage !== state.road.stage) [this.survey, this.ways] = [undefined, []];
    if (this.isStale || !this.survey) {
      [this.survey, this.isStale, this.areEarningsStale] = [new WallSurvey(state), false, true];
    } else if (this.areEarningsStale) {
      [this.earnings, this.areEarningsStale] = [earningsOf(GlobalThis.game), false];
    } else {
      this.survey.step();
    }
    if (this.survey.isDone) this.ways = this.survey.ways;
  }
}
