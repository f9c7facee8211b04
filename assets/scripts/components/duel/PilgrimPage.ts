import { _decorator } from 'cc';
import { partyUnits } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView } from '../shell/StateView';
import { PilgrimCard } from './PilgrimCard';

const { ccclass, property } = _decorator;

/** A page with the three to choose from, and under them a list for the one chosen. */
@ccclass('PilgrimPage')
export abstract class PilgrimPage extends StateView {
  @property({ type: [PilgrimCard], tooltip: 'One for each of the three, in any order' }) private cards: PilgrimCard[] =
    [];

  protected chosen = 0;

  protected abstract drawList(): void;

  protected redraw(): void {
    const units = partyUnits(GlobalThis.state);
    for (const card of this.cards) {
      card.show(units[card.slot], card.slot === this.chosen);
      card.onPress(() => {
        this.chosen = card.slot;
        this.redraw();
      });
    }
    this.drawList();
  }
}
