import { _decorator } from 'cc';
import { partyUnits, type Order } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { MoveList } from './MoveList';
import type { MoveOffer } from './MoveRow';
import { PilgrimCard } from './PilgrimCard';

const { ccclass, property } = _decorator;

/** A page of the game menu with the three to choose from, and under them moves that can be made between battles. */
@ccclass('TendPage')
export abstract class TendPage extends StateView {
  @property([PilgrimCard]) private cards: PilgrimCard[] = [];
  @property(MoveList) private list: MoveList = null!;

  protected readonly triggers: Triggers = ['DuelChanged', 'ItemsChanged'];
  protected chosen = 0;

  protected abstract offers(): MoveOffer[];

  protected abstract target(): number;

  protected redraw(): void {
    const units = partyUnits(GlobalThis.state);
    this.cards.forEach((card, slot) => {
      card.show(slot, units[slot], slot === this.chosen);
      card.onPress(() => {
        this.chosen = slot;
        this.redraw();
      });
    });
    this.list.show(this.offers(), (move) => this.tend({ move, target: this.target() }));
  }

  private tend(order: Order): void {
    if (!GlobalThis.dispatch({ type: 'TendParty', ...order })) requests.emit({ type: 'PlaySound', sound: 'heal' });
  }
}
