import { _decorator } from 'cc';
import { waitMs, WallSurvey, watchingMs, type Advice, type WayThrough } from '../../rules/engine';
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
  private isStale = true;

  /** Nothing with no wall, or in the frame in which one is met. */
  get counsel(): Counsel | undefined {
    const { survey, ways } = this;
    const { road, gold } = GlobalThis.state;
    if (!road.wall || survey?.stage !== road.stage) return undefined;
    return {
      training: survey.training,
      ways,
      waitMs: ({ cost }) => waitMs(survey.earnings, cost - gold),
      watchingMs: ({ cost }) => watchingMs(survey.earnings, cost - gold),
    };
  }

  protected redraw(): void {
    this.isStale = true;
  }

  protected update(): void {
    const { state } = GlobalThis;
    if (!state.road.wall || state.presence.kind === 'absence') return;
    if (this.survey?.stage !== state.road.stage) [this.survey, this.ways] = [undefined, []];
    if (this.isStale || !this.survey) this.survey = new WallSurvey(state);
    else this.survey.step();
    this.isStale = false;
    if (this.survey.isDone) this.ways = this.survey.ways;
  }
}
