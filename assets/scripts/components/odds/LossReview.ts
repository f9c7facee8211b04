import { _decorator } from 'cc';
import type { Diagnosis } from '../../rules/combat';
import { stageAt } from '../../rules/core';
import { matchupOf } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { toast } from '../toasts/toast';
import { Backstage } from './Backstage';
import { findingPhrase } from './oddsWords';
import { diagnosisOf } from './rehearsals';

const { ccclass } = _decorator;

/** Works out why the wall stands, and says why after a loss to a boss or in a breakthrough. */
@ccclass('LossReview')
export class LossReview extends StateView {
  protected readonly triggers: Triggers = ['StatsChanged', 'RoadChanged'];
  private known: { stage: number; diagnosis: Diagnosis } | undefined;
  private isOwed = false;
  private isOnBout = false;
  private lastTold = '';

  /** Of the wall. The last one stands while the next is made. */
  get diagnosis(): Diagnosis | undefined {
    const { wall, stage } = GlobalThis.state.road;
    return wall && this.known?.stage === stage ? this.known.diagnosis : undefined;
  }

  protected listen(): void {
    GlobalThis.on('BattleLost', this.reviewStage, this);
    GlobalThis.on('BreakthroughLost', this.reviewBout, this);
  }

  protected redraw(): void {
    const { game, state } = GlobalThis;
    const { wall, stage } = state.road;
    if (this.isOnBout) return;
    if (!wall) return Backstage.cancel(this);
    this.finish(diagnosisOf(matchupOf(game, { stage })), (diagnosis) => {
      // The party tries again every minute, and need not be told the same each time.
      const news = JSON.stringify([stage, diagnosis.finding]);
      if (this.isOwed && news !== this.lastTold) this.tell(diagnosis);
      if (this.isOwed) this.lastTold = news;
      this.isOwed = false;
      this.known = { stage, diagnosis };
    });
  }

  private reviewStage({ stage }: { stage: number }): void {
    this.isOwed = stage === GlobalThis.state.road.stage && stageAt(stage).boss;
    this.redraw();
  }

  private reviewBout(): void {
    const { game, state } = GlobalThis;
    const { bout } = state.fight;
    if (!bout) return;
    this.isOnBout = true;
    this.finish(diagnosisOf(matchupOf(game, { bout })), (diagnosis) => {
      this.tell(diagnosis);
      this.isOnBout = false;
      this.redraw();
    });
  }

  private finish(diagnosis: Diagnosis, then: (diagnosis: Diagnosis) => void): void {
    Backstage.cancel(this);
    if (diagnosis.isDone) then(diagnosis);
    else Backstage.book(this, diagnosis, () => diagnosis.isDone && then(diagnosis));
  }

  private tell(diagnosis: Diagnosis): void {
    const { key, values } = findingPhrase(diagnosis);
    toast('warning', key, values, 'why_lost');
  }
}
