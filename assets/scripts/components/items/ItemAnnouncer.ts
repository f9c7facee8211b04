import { _decorator, Component } from 'cc';
import { ITEMS, type ItemId, type Stack } from '../../data/items';
import { SECOND_MS } from '../../data/tuning';
import { isWearable } from '../../rules/items/outfits';
import { ownedCount } from '../../rules/items/warehouse';
import { GlobalThis } from '../../state/GlobalThis';
import { amount, words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass, property } = _decorator;

/** The first copy of anything to wear, and any legend that is not just for selling. */
function isNotable({ item, count }: Stack): boolean {
  const { rarity, type } = ITEMS[item];
  if (isWearable(item)) return ownedCount(GlobalThis.state.items, item) === count;
  return rarity === 'legend' && type !== 'valuable';
}

/** Toasts sales, things used and notable drops. Drops that come close together share one toast. */
@ccclass('ItemAnnouncer')
export class ItemAnnouncer extends Component {
  @property({ tooltip: 'The least time between two toasts of drops' }) private quietSeconds = 10;

  private found: ItemId[] = [];
  /** What is gained between a win and the end of its tick was dropped. A shop or a reward has its own message. */
  private looting = false;
  private quietUntil = 0;

  protected onEnable(): void {
    GlobalThis.on('BattleWon', () => (this.looting = true), this);
    GlobalThis.on('ItemGained', this.notice, this);
    GlobalThis.on('Ticked', this.announceFinds, this);
    GlobalThis.on('ItemsSold', this.announceSale, this);
    GlobalThis.on('ItemUsed', this.announceUse, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private notice(gained: Stack): void {
    if (this.looting && isNotable(gained)) this.found.push(gained.item);
  }

  private announceFinds(): void {
    const { now } = GlobalThis.state;
    this.looting = false;
    if (this.found.length === 0 || now < this.quietUntil) return;
    const [first, ...others] = this.found;
    const key = others.length > 0 ? 'bag.toast.found_more' : 'bag.toast.found';
    toast('reward', key, { item: words(`item.${first}.name`), more: others.length });
    this.found = [];
    this.quietUntil = now + this.quietSeconds * SECOND_MS;
  }

  private announceSale({ count, gold }: { count: number; gold: number }): void {
    toast('success', 'bag.toast.sold', { count: amount(count), gold: words('gold.amount', { amount: amount(gold) }) });
  }

  private announceUse({ item, count }: Stack): void {
    toast('success', 'bag.toast.used', { item: words(`item.${item}.name`), count: amount(count) });
  }
}
