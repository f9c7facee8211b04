import { _decorator, Node, Prefab } from 'cc';
import { stockOf, waresToSell } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { RemedyRow } from '../story/RemedyRow';

const { ccclass, property } = _decorator;

/** A shop's remedies, or all that it would buy from the party. */
@ccclass('WaresPage')
export class WaresPage extends StateView {
  @property({ tooltip: 'Lists what the party can sell' }) private selling = false;
  @property({ type: Node, tooltip: 'Where the rows go' }) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'One ware' }) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Shown when there are no rows' }) private emptyNote: Node = null!;

  protected readonly triggers: Triggers = ['GoldChanged', 'ItemsChanged'];

  protected redraw(): void {
    const { state } = GlobalThis;
    if (this.selling) this.fill(waresToSell(state), (row, ware) => row.showToSell(ware));
    else this.fill(stockOf(state), (row, item) => row.showToBuy(item));
  }

  private fill<Ware>(wares: readonly Ware[], show: (row: RemedyRow, ware: Ware) => void): void {
    this.emptyNote.active = wares.length === 0;
    rowsOf(this.list, this.rowPrefab, RemedyRow, wares.length).forEach((row, index) => show(row, wares[index]));
  }
}
