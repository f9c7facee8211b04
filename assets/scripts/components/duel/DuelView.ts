import { _decorator } from 'cc';
import type { Duel } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass } = _decorator;

/** A part of the battle scene. Once the battle is closed it keeps its last look, until the next scene has loaded. */
@ccclass('DuelView')
export abstract class DuelView extends StateView {
  protected readonly triggers: Triggers = ['DuelChanged'];

  protected abstract draw(duel: Duel): void;

  protected redraw(): void {
    const { battle } = GlobalThis.state.duel;
    if (battle) this.draw(battle);
  }
}
