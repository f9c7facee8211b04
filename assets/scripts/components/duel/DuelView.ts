import { _decorator } from 'cc';
import type { Duel } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass } = _decorator;

/** A part of the battle scene. Once the battle is closed it keeps its last look, until the next scene has loaded. */
@ccclass('DuelView')
export abstract class DuelView extends StateView {
  protected readonly triggers: Triggers = ['DuelChanged'];
  private movesInFlight = 0;

  protected abstract draw(duel: Duel): void;

  /** The rules settle a turn at once. This keeps the look from before it, until its move is seen to land. */
  awaitLanding(): void {
    this.movesInFlight += 1;
  }

  land(): void {
    this.movesInFlight -= 1;
    this.redraw();
  }

  protected redraw(): void {
    const { battle } = GlobalThis.state.duel;
    if (battle && this.movesInFlight === 0) this.draw(battle);
  }
}
