import { _decorator, Label } from 'cc';
import { FEATURES } from '../../data/features';
import { RARITY_IDS, type RarityId } from '../../data/heroes';
import type { TextKey } from '../../data/text';
import { isOpen } from '../../rules/core';
import type { AutoSellFilter } from '../../rules/party';
import { lotsWorth, spareLots, valuableLots, type Lot } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, stageWords, words } from '../text/words';
import { ItemGrid } from './ItemGrid';

const { ccclass, property } = _decorator;

function rarityAfter(rarity: RarityId | null): RarityId | null {
  return RARITY_IDS[rarity === null ? 0 : RARITY_IDS.indexOf(rarity) + 1] ?? null;
}

function upToWords(rarity: RarityId): string {
  return words('bag.sale.up_to', { rarity: words(`rarity.${rarity}`) });
}

function drawSale(grid: ItemGrid, button: TextButton, lots: readonly Lot[], whenEmpty: TextKey): void {
  const forSale = lots.map(({ entry, count }) => ({ ...entry, count }));
  grid.show(forSale, words(whenEmpty));
  if (lots.length === 0) button.show(words('bag.sale.nothing'), 'disabled');
  else button.show(words('bag.sale.sell', { gold: amount(lotsWorth(lots)) }), 'red');
}

/** Selling in bulk, with all that would go in view, and the auto-sell filter. */
@ccclass('SellPopup')
export class SellPopup extends StateView {
  @property(ItemGrid) private valuables: ItemGrid = null!;
  @property(TextButton) private valuablesButton: TextButton = null!;
  @property(ItemGrid) private spares: ItemGrid = null!;
  @property(TextButton) private sparesButton: TextButton = null!;
  @property(TextButton) private rarityButton: TextButton = null!;
  @property(Label) private autoHint: Label = null!;
  @property(TextButton) private autoValuablesButton: TextButton = null!;
  @property(TextButton) private autoGearButton: TextButton = null!;

  protected readonly triggers: Triggers = ['ItemsChanged'];
  private upTo: RarityId = 'legend';

  private get filter(): AutoSellFilter {
    return GlobalThis.state.items.autoSell;
  }

  protected onLoad(): void {
    this.valuablesButton.onPress(() => GlobalThis.dispatch({ type: 'SellValuables' }));
    this.sparesButton.onPress(() => GlobalThis.dispatch({ type: 'SellSpareGear', upTo: this.upTo }));
    this.rarityButton.onPress(() => {
      this.upTo = rarityAfter(this.upTo) ?? RARITY_IDS[0];
      this.redraw();
    });
    this.autoValuablesButton.onPress(() => this.changeFilter({ valuables: !this.filter.valuables }));
    this.autoGearButton.onPress(() => this.changeFilter({ gearUpTo: rarityAfter(this.filter.gearUpTo) }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    drawSale(this.valuables, this.valuablesButton, valuableLots(state), 'bag.sale.no_valuables');
    drawSale(this.spares, this.sparesButton, spareLots(state, this.upTo), 'bag.sale.no_spares');
    this.rarityButton.show(upToWords(this.upTo));
    this.drawFilter(isOpen(state, 'auto_sell'));
  }

  private drawFilter(open: boolean): void {
    const { valuables, gearUpTo } = this.filter;
    const off = open ? 'paper' : 'disabled';
    const stage = stageWords(FEATURES.auto_sell.opensAtStage);
    this.autoHint.string = open ? words('bag.auto.hint') : words('refusal.feature_closed', { stage });
    this.autoValuablesButton.show(
      words('bag.auto.valuables', { setting: words(valuables ? 'settings.on' : 'settings.off') }),
      valuables ? 'jade' : off,
    );
    this.autoGearButton.show(
      words('bag.auto.gear', { setting: gearUpTo ? upToWords(gearUpTo) : words('settings.off') }),
      gearUpTo ? 'jade' : off,
    );
  }

  private changeFilter(change: Partial<AutoSellFilter>): void {
    GlobalThis.dispatch({ type: 'SetAutoSell', filter: { ...this.filter, ...change } });
  }
}
