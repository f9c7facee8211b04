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
import { Backstage } from '../odds/Backstage';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass } = _decorator;

/** What is known of the wall. The waits follow the purse. */
export interface Counsel {
  training: Advice | undefined;
  /** The cheapest first. */
  ways: readonly WayThrough[];
  /** Until then, more ways may yet be found. */
  isComplete: boolean;
  waitMs: (advice: Advice) => number;
  watchingMs: (advice: Advice) => number;
}

/** Surveys the wall, a step to a frame, and again when the party has changed or lost once more. */
@ccclass('WallAdviser')
export class WallAdviser extends StateView {
  protected readonly triggers: Triggers = ['StatsChanged', 'BattleLost'];
  private survey: WallSurvey | undefined;
  /** Each part is kept until the next survey has found its own, so that the notice and the list never empty. */
  private known: (Pick<Counsel, 'training' | 'ways'> & { earnings: Earnings }) | undefined;
  private isStale = true;

  /** Nothing with no wall, or in the frames in which one is met. */
  get counsel(): Counsel | undefined {
    const { survey, known } = this;
    const { road, gold } = GlobalThis.state;
    if (!road.wall || !known || survey?.stage !== road.stage) return undefined;
    return {
      training: known.training,
      ways: known.ways,
      isComplete: survey.isDone,
      waitMs: ({ cost }) => waitMs(known.earnings, cost - gold),
      watchingMs: ({ cost }) => watchingMs(known.earnings, cost - gold),
    };
  }

  protected redraw(): void {
    this.isStale = true;
  }

  protected update(): void {
    const { state } = GlobalThis;
    if (!state.road.wall || state.presence.kind === 'absence') return;
    if (this.survey?.stage !== state.road.stage) [this.survey, this.known] = [undefined, undefined];
    // One that has no figure yet is let find it, or a party that keeps training would never be told any.
    if (!this.survey || (this.isStale && !this.survey.isRough)) this.begin(new WallSurvey(state));
  }

  private begin(survey: WallSurvey): void {
    const waysBefore = this.known?.ways;
    let earnings: Earnings | undefined;
    [this.survey, this.isStale] = [survey, false];
    Backstage.book(this, survey, () => {
      if (survey.isRough) return;
      earnings = earnings ?? earningsOf(GlobalThis.game);
      const ways = survey.isDone ? survey.ways : (waysBefore ?? survey.ways);
      this.known = { training: survey.training, ways, earnings };
    });
  }
}
