import { _decorator, tween, Tween } from 'cc';
import { BATTLE, SECOND_MS, STAGES } from '../../data/tuning';
import { LAST_STAGE, stageAt } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { fetchRegion } from '../shell/sheets';
import { StateView, type Triggers } from '../shell/StateView';
import { Scenery } from './Scenery';

const { ccclass, property } = _decorator;

const MARCH_DISTANCE = 300;

/** The scenery behind the road's fight. It rolls by while the party marches. */
@ccclass('Backdrop')
export class Backdrop extends StateView {
  @property(Scenery) private scenery: Scenery = null!;

  protected readonly triggers: Triggers = ['BattleStarted'];
  private readonly road = { walked: 0 };

  protected listen(): void {
    GlobalThis.on('BattleWon', this.march, this);
  }

  protected redraw(): void {
    const { id, level } = stageAt(GlobalThis.state.fight.stage);
    // A chapter ahead, so that the next region is there when the party is.
    const { region: coming } = stageAt(Math.min(id + STAGES.perChapter, LAST_STAGE)).level;
    if (coming !== level.region) fetchRegion(coming);
    this.scenery.show(level, this.road.walked);
  }

  protected onDestroy(): void {
    Tween.stopAllByTarget(this.road);
  }

  private march(): void {
    if (GlobalThis.settings.reducedMotion) return;
    const seconds = BATTLE.marchMs / SECOND_MS;
    Tween.stopAllByTarget(this.road);
    tween(this.road)
      .by(seconds, { walked: MARCH_DISTANCE }, { easing: 'sineInOut', onUpdate: () => this.redraw() })
      .start();
  }
}
