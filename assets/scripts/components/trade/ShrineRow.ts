import { _decorator, UITransform } from 'cc';
import { ITEMS, type ItemId } from '../../data/items';
import type { Lot } from '../../rules/systems/items';
import { countToBuy, type BuyAmount, type Offer } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { viewOf } from '../shell/spawn';
import { amount, price, words } from '../text/words';
import { WareCard } from './WareCard';

const { ccclass } = _decorator;

const HEIGHTS = { plain: 212, withChange: 280 };

/** Something to buy, or something to sell. */
@ccclass('ShrineRow')
export class ShrineRow extends WareCard {
  showOffer(offer: Offer, buyAmount: BuyAmount): void {
    const { state } = GlobalThis;
    const count = countToBuy(state, offer, buyAmount);
    const cost = count * offer.price;
    this.showWare(offer.item);
    if (cost <= state.gold) this.button.showPriced(words('shrine.buy', { count }), price(cost), 'jade');
    else this.button.showPriced(words('trade.need', { gold: price(cost - state.gold) }), price(cost), 'disabled');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'Buy', item: offer.item, amount: buyAmount }));
  }

  showLot({ entry, count: spare }: Lot, sellAmount: BuyAmount): void {
    const count = sellAmount === 'max' ? spare : Math.min(sellAmount, spare);
    this.showWare(entry.item, false);
    this.button.showPriced(words('shrine.sell', { count }), `+${amount(count * ITEMS[entry.item].value)}`, 'paper');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'SellItem', uid: entry.uid, count }));
  }

  protected showWare(item: ItemId, isOnSale?: boolean): void {
    super.showWare(item, isOnSale);
    viewOf(this.node, UITransform).height = this.changeLabel.node.active ? HEIGHTS.withChange : HEIGHTS.plain;
  }
}
