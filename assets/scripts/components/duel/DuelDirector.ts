import { _decorator, Component, Node } from 'cc';
import { awaitsOrder, isBossFight } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import { travelTo } from '../shell/scenes';

const { ccclass, property } = _decorator;

const TURN_SECONDS = 1;

/** Paces the battle: after each turn has had its moment, it asks for the next one that needs no order. */
@ccclass('DuelDirector')
export class DuelDirector extends Component {
  @property({ type: Node, tooltip: 'Shown a moment after the last blow' }) private result: Node = null!;

  protected onEnable(): void {
    const { battle } = GlobalThis.state.duel;
    if (!battle) return travelTo('Story');
    this.result.active = battle.outcome !== null;
    GlobalThis.on('DuelChanged', this.pause, this);
    GlobalThis.on('CaughtUp', this.pause, this);
    this.pause();
  }

  protected start(): void {
    const { battle } = GlobalThis.state.duel;
    if (battle?.outcome === null && isBossFight(battle.encounter)) requests.emit({ type: 'PlaySound', sound: 'boss' });
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private pause(): void {
    this.unscheduleAllCallbacks();
    // A new function each time: the engine drops a one-off timer that is set again from inside its own call.
    this.scheduleOnce(() => this.carryOn(), GlobalThis.state.duel.fast ? TURN_SECONDS / 2 : TURN_SECONDS);
  }

  private carryOn(): void {
    const { battle, auto } = GlobalThis.state.duel;
    // While an absence is being played, the turn would be refused. It is asked for again on catching up.
    if (!battle || this.result.active || GlobalThis.catchUpProgress !== undefined) return;
    if (battle.outcome !== null) {
      this.result.active = true;
      requests.emit({ type: 'PlaySound', sound: battle.outcome === 'won' ? 'win' : 'lose' });
    } else if (auto || !awaitsOrder(battle)) {
      GlobalThis.dispatch({ type: 'DuelAuto' });
    }
  }
}
