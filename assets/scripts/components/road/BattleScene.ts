import { _decorator } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { Battlefield } from './Battlefield';
import { roadStaging } from './staging';

const { ccclass, property } = _decorator;

const TICK_SECONDS = 0.05;

/** Runs the road's fight while it is in view, on its battlefield. */
@ccclass('BattleScene')
export class BattleScene extends StateView {
  @property(Battlefield) private field: Battlefield = null!;

  protected readonly triggers: Triggers = ['Ticked', 'BattleStarted', 'BoutStarted', 'PartyChanged', 'Summoned'];

  protected onLoad(): void {
    this.schedule(this.tick, TICK_SECONDS);
  }

  protected listen(): void {
    this.field.actOut(GlobalThis);
  }

  protected onDisable(): void {
    super.onDisable();
    GlobalThis.off(this.field);
  }

  protected redraw(): void {
    this.field.draw(roadStaging(GlobalThis.game));
  }

  private tick(): void {
    GlobalThis.advanceTo(Date.now());
  }
}
