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

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted', 'PartyChanged', 'Summoned'];
  /** A tick's frame plays the fight and sets off its effects. The bars and signs follow in the next. */
  private isBehind = false;

  protected onLoad(): void {
    this.schedule(this.tick, TICK_SECONDS);
  }

  protected listen(): void {
    this.field.actOut(GlobalThis);
    GlobalThis.on('Ticked', () => (this.isBehind = true), this);
  }

  protected onDisable(): void {
    super.onDisable();
    GlobalThis.off(this.field);
  }

  protected update(): void {
    if (this.isBehind) this.redraw();
  }

  protected redraw(): void {
    this.isBehind = false;
    this.field.draw(roadStaging(GlobalThis.game));
  }

  private tick(): void {
    GlobalThis.advanceTo(Date.now());
  }
}
