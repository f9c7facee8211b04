import { _decorator } from 'cc';
import type { Order } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import type { Triggers } from '../shell/StateView';
import { MoveList } from './MoveList';
import type { MoveOffer } from './MoveRow';
import { PilgrimPage } from './PilgrimPage';

const { ccclass, property } = _decorator;

/** A page of the game menu with moves that can be made between battles. */
@ccclass('TendPage')
export abstract class TendPage extends PilgrimPage {
  @property(MoveList) private list: MoveList = null!;

  protected readonly triggers: Triggers = ['DuelChanged', 'ItemsChanged'];

  protected abstract offers(): MoveOffer[];

  protected abstract target(): number;

  protected drawList(): void {
    this.list.show(this.offers(), (move) => this.tend({ move, target: this.target() }));
  }

  private tend(order: Order): void {
    if (!GlobalThis.dispatch({ type: 'TendParty', ...order })) requests.emit({ type: 'PlaySound', sound: 'heal' });
  }
}
