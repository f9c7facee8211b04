import { _decorator, Prefab } from 'cc';
import { SORT_IDS, type ShelfId, type SortId } from '../../data/warehouse';
import { hasBetterGear, spareLots, valuableLots } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { nextOf } from '../controls/nextOf';
import { TextButton } from '../controls/TextButton';
import { openPopup } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { ItemGrid } from './ItemGrid';
import { ShelfTab } from './ShelfTab';
import { shelved } from './shelves';
import { wearBest } from './wearBest';

const { ccclass, property } = _decorator;

/** The Bag tab: everything owned, by shelf, and the ways to sort out a day's drops. */
@ccclass('WarehousePanel')
export class WarehousePanel extends StateView {
  @property(ItemGrid) private grid: ItemGrid = null!;
  @property({ type: [ShelfTab], tooltip: 'In any order: each names its shelf' }) private shelves: ShelfTab[] = [];
  @property(TextButton) private sortButton: TextButton = null!;
  @property(TextButton) private sellButton: TextButton = null!;
  @property(TextButton) private gearButton: TextButton = null!;
  @property(TextButton) private bestButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the sell button' }) private sellPopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Opens on the gear button' }) private gearPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['ItemsChanged', 'PartyChanged'];
  private shelf: ShelfId = 'all';
  private sort: SortId = 'type';

  protected onLoad(): void {
    for (const { shelf, button } of this.shelves) button.onPress(() => this.arrange(shelf, this.sort));
    this.sortButton.onPress(() => this.arrange(this.shelf, nextOf(SORT_IDS, this.sort)));
    this.sellButton.onPress(() => openPopup(this.sellPopup));
    this.gearButton.onPress(() => openPopup(this.gearPopup));
    this.bestButton.onPress(() => wearBest());
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const hasSurplus = valuableLots(state).length > 0 || spareLots(state, 'legend').length > 0;
    for (const { shelf, button } of this.shelves) {
      button.show(words(`bag.shelf.${shelf}`), shelf === this.shelf ? 'jade' : 'paper');
    }
    this.sortButton.show(words(`bag.sort.${this.sort}`));
    this.sellButton.show(words('bag.sell'), hasSurplus ? 'jade' : 'paper');
    this.gearButton.show(words('bag.gear'));
    this.bestButton.show(words('bag.best'), hasBetterGear(state) ? 'red' : 'paper');
    this.grid.show(shelved(state.items.entries, this.shelf, this.sort), words(`bag.empty.${this.shelf}`));
  }

  private arrange(shelf: ShelfId, sort: SortId): void {
    this.shelf = shelf;
    this.sort = sort;
    this.grid.scrollToTop();
    this.redraw();
  }
}
