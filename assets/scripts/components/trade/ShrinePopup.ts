import { _decorator, Node } from 'cc';
import { spareLots, valuableLots, valuablesWorth } from '../../rules/systems/items';
import { refillRefusal } from '../../rules/systems/leader';
import { BUY_AMOUNTS, localOffers, stapleOffers, type BuyAmount, type Offer } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { nextOf } from '../controls/nextOf';
import { TextButton } from '../controls/TextButton';
import { amount, words } from '../text/words';
import { ShrineRow } from './ShrineRow';
import { TradePopup } from './TradePopup';

const { ccclass, property } = _decorator;

const COUNTERS = ['staples', 'local', 'sell'] as const;
type Counter = (typeof COUNTERS)[number];

/** The earth god's three counters: what every shrine sells, each region's own stock, and what he buys. */
@ccclass('ShrinePopup')
export class ShrinePopup extends TradePopup {
  @property(TextButton) private staplesTab: TextButton = null!;
  @property(TextButton) private localTab: TextButton = null!;
  @property(TextButton) private sellTab: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Steps through how many a tap buys or sells' })
  private amountButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Shown on the sell tab' }) private sellAllButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Refills the gourd' }) private refillButton: TextButton = null!;
  @property({ type: Node, tooltip: 'Shown on the staples tab' }) private greeting: Node = null!;

  private counter: Counter = 'staples';
  private tradeAmount: BuyAmount = 1;

  private get tabs(): Record<Counter, TextButton> {
    return { staples: this.staplesTab, local: this.localTab, sell: this.sellTab };
  }

  protected listen(): void {
    // Or a forgotten Max would empty the purse on the next visit.
    this.tradeAmount = 1;
    this.pager.turnToLatest();
    this.pager.onTurn(() => this.showFromTop());
    COUNTERS.forEach((counter) => this.tabs[counter].onPress(() => this.goTo(counter)));
    this.amountButton.onPress(() => this.nextAmount());
    this.sellAllButton.onPress(() => GlobalThis.dispatch({ type: 'SellValuables' }));
    this.refillButton.onPress(() => this.refill());
  }

  protected redraw(): void {
    const { counter, tradeAmount } = this;
    COUNTERS.forEach((each) =>
      this.tabs[each].show(words(`shrine.counter.${each}`), each === counter ? 'jade' : 'paper'),
    );
    this.amountButton.show(tradeAmount === 'max' ? words('shrine.max') : `×${String(tradeAmount)}`);
    this.greeting.active = counter === 'staples';
    this.pager.node.active = counter === 'local';
    this.sellAllButton.node.active = counter === 'sell';

    switch (counter) {
      case 'staples':
        this.showRefill();
        return this.showOffers(stapleOffers(GlobalThis.state), '');
      case 'local':
        this.pager.show();
        return this.showOffers(localOffers(this.pager.region), this.furtherOn('shrine.more'));
      case 'sell':
        return this.showSpares();
    }
  }

  private showOffers(offers: readonly Offer[], note: string): void {
    this.rows(ShrineRow, offers.length).forEach((row, index) => row.showOffer(offers[index], this.tradeAmount));
    this.showFoot(note);
  }

  private showSpares(): void {
    const { state } = GlobalThis;
    const lots = valuableLots(state).concat(spareLots(state, 'legend'));
    const worth = valuablesWorth(state);
    if (worth > 0) this.sellAllButton.show(words('shrine.sell_valuables', { gold: amount(worth) }), 'red');
    else this.sellAllButton.show(words('shrine.no_valuables'), 'disabled');
    this.rows(ShrineRow, lots.length).forEach((row, index) => row.showLot(lots[index], this.tradeAmount));
    this.showFoot(words('shrine.spares'));
  }

  private showRefill(): void {
    const refusal = refillRefusal(GlobalThis.game);
    const caption = words(refusal?.reason === 'gourd_full' ? 'shrine.full' : 'shrine.refill');
    this.refillButton.show(caption, refusal ? 'disabled' : 'jade');
  }

  private refill(): void {
    GlobalThis.dispatch({ type: 'RefillGourd' });
    this.showRefill();
  }

  private goTo(counter: Counter): void {
    this.counter = counter;
    this.showFromTop();
  }

  private nextAmount(): void {
    this.tradeAmount = nextOf(BUY_AMOUNTS, this.tradeAmount);
    this.redraw();
  }
}
