import { _decorator, Component, Label } from 'cc';
import { ITEMS, type ItemId } from '../../data/items';
import { RARITY_COLOURS } from '../../data/palette';
import type { Game } from '../../rules';
import { previewWare, type Fitting } from '../../rules/engine';
import { isWearable, ownedCount } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { PriceButton } from '../controls/PriceButton';
import { purposeLines } from '../items/itemWords';
import { hexColour, hue } from '../shell/colours';
import { changeWords } from '../text/changes';
import { bonusLines, effectWords } from '../text/effects';
import { setProse } from '../text/prose';
import { amount, listed, words } from '../text/words';
import { ItemLink } from './ItemLink';

const { ccclass, property } = _decorator;

/** What is worn or used is told by what it does, and anything else by its blurb. */
function summaryOf(id: ItemId): string {
  const item = ITEMS[id];
  if (item.type === 'consumable' || item.type === 'key') return listed(purposeLines(id));
  if (!('stats' in item)) return words(`item.${id}.blurb`);
  const stats = listed(bonusLines(item.stats));
  if (item.soakSlots) return `${stats}\n${words('bag.soak_slots', { count: item.soakSlots })}`;
  return item.unique ? `${stats}\n${effectWords(item.unique)}` : stats;
}

function gainWords({ heroId, change }: Fitting): string | undefined {
  const changes = changeWords(change);
  return changes === '' ? undefined : words('change.worn', { hero: words(`hero.${heroId}.name`), changes });
}

/** What the rows of the forge and the shrine share: an item, and a button with a price. */
@ccclass('WareCard')
export abstract class WareCard extends Component {
  @property(ItemLink) private link: ItemLink = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private heldLabel: Label = null!;
  @property(Label) private summaryLabel: Label = null!;
  @property({ type: Label, tooltip: 'What it would add to whoever gains most. Shown only for gear on sale' })
  protected changeLabel: Label = null!;
  @property(PriceButton) protected button: PriceButton = null!;

  /** Trying a ware on is slow, and gold changes each second. The heroes are enlisted afresh when their stats change. */
  private tried: { item: ItemId; heroes: Game['heroes']; fitting: Fitting | undefined } | undefined;

  protected showWare(item: ItemId, isOnSale = true): void {
    const held = ownedCount(GlobalThis.state.items, item);
    this.link.showItem(item);
    this.nameLabel.string = words(`item.${item}.name`);
    this.nameLabel.color = hexColour(RARITY_COLOURS[ITEMS[item].rarity]);
    this.heldLabel.string = words('trade.held', { count: amount(held) });
    setProse(this.summaryLabel, summaryOf(item));
    this.changeLabel.node.active = isOnSale && isWearable(item);
    if (this.changeLabel.node.active) this.showFitting(item);
  }

  /** What it would really add, on whoever gains the most by it. */
  private showFitting(item: ItemId): void {
    const { game } = GlobalThis;
    if (this.tried?.item !== item || this.tried.heroes !== game.heroes)
      this.tried = { item, heroes: game.heroes, fitting: previewWare(game, item) };
    const gain = this.tried.fitting && gainWords(this.tried.fitting);
    setProse(this.changeLabel, gain ?? words('change.no_better'));
    this.changeLabel.color = hue(gain ? 'jade' : 'muted');
  }
}
