import { _decorator, Component } from 'cc';
import { ITEMS, type ItemId, type Stack } from '../../data/items';
import { SECOND_MS } from '../../data/tuning';
import { isWearable, ownedCount } from '../../rules/party';
import type { Gains } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { stackWords } from '../text/stacks';
import { amount, listed, words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass, property } = _decorator;

/** The first copy of anything to wear, and any legend that is not just for selling. */
function isNotable({ item, count }: Stack): boolean {
  const { rarity, type } = ITEMS[item];
  if (isWearable(item)) return ownedCount(GlobalThis.state.items, item) === count;
  return rarity === 'legend' && type !== 'valuable';
}

function gainsWords({ gold, exp, levels }: Gains): string {
  const parts = [
    gold > 0 && words('gold.amount', { amount: amount(gold) }),
    exp > 0 && words('bag.gain.exp', { exp: amount(exp) }),
    levels > 0 && words('bag.gain.level', { level: GlobalThis.state.leader.level }),
  ];
  return listed(parts.flatMap((part) => part || []));
}

/** Toasts what is sold, used, forged or bought, and notable drops. Drops that come close together share one toast. */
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
    GlobalThis.on('Crafted', ({ made }) => toast('reward', 'toast.crafted', { items: stackWords([made]) }), this);
    GlobalThis.on('Bought', ({ bought }) => toast('reward', 'toast.bought', { items: stackWords([bought]) }), this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private notice(gained: Stack): void {
    if (this.looting && isNotable(gained) && !this.found.includes(gained.item)) this.found.push(gained.item);
  }

  private announceFinds(): void {
    const { now } = GlobalThis.state;
    this.looting = false;
    if (this.found.length === 0 || now < this.quietUntil) return;
    toast('reward', 'bag.toast.found', { items: listed(this.found.map((item) => words(`item.${item}.name`))) });
    this.found = [];
    this.quietUntil = now + this.quietSeconds * SECOND_MS;
  }

  private announceSale({ count, gold }: { count: number; gold: number }): void {
    toast('success', 'bag.toast.sold', { count: amount(count), gold: words('gold.amount', { amount: amount(gold) }) });
  }

  private announceUse({ item, count, gains }: Stack & { gains: Gains }): void {
    const values = { items: stackWords([{ item, count }]), gains: gainsWords(gains) };
    toast('success', values.gains ? 'bag.toast.used_for' : 'bag.toast.used', values);
  }
}
