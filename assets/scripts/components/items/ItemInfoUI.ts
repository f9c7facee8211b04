import { _decorator, Label } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import { ITEMS, type ItemId } from '../../data/items';
import { RARITY_COLOURS } from '../../data/palette';
import type { Proposal } from '../../rules/engine';
import {
  findEntry,
  fits,
  idsOf,
  isWearable,
  levelFor,
  outfitOf,
  outfitWith,
  outfitWithout,
  ownedCount,
  slotLevelsOf,
  tonicPerk,
  wearableOf,
  wearerOf,
  type Entry,
} from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { OddsShift } from '../odds/OddsShift';
import { hexColour } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { signedPercent } from '../text/changes';
import { amount, words } from '../text/words';
import { itemSourceWords } from '../trade/itemSources';
import type { Caption } from './HeroChoice';
import { HeroPicker } from './HeroPicker';
import { ItemActions } from './ItemActions';
import { ItemCell } from './ItemCell';
import { changeWords, powerGainPercent, purposeLines, setLines, type Change } from './itemWords';
import { Note, tinted } from './Note';
import { wearOffer } from './offers';

const { ccclass, property } = _decorator;

/** What wearing the entry would change; or, for its wearer, taking it off. */
function changeFor(heroId: HeroId, entry: Entry): Change {
  const before = outfitOf(GlobalThis.state.items, heroId);
  return { heroId, before, after: before.includes(entry) ? outfitWithout(before, entry) : outfitWith(before, entry) };
}

function captionFor(heroId: HeroId, entry: Entry): Caption {
  if (wearerOf(GlobalThis.state.items, entry) === heroId) return { text: words('bag.worn'), hue: 'amber' };
  const gain = powerGainPercent(changeFor(heroId, entry));
  return { text: `${signedPercent(gain)}%`, hue: gain < 0 ? 'red' : 'jade' };
}

/** All about one item, and what can be done with it. Call `showItem` or `showEntry` before it opens. */
@ccclass('ItemInfoUI')
export class ItemInfoUI extends StateView {
  @property(ItemCell) private cell: ItemCell = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Tag) private rarityTag: Tag = null!;
  @property(Label) private standingLabel: Label = null!;
  @property(Note) private story: Note = null!;
  @property(Note) private purpose: Note = null!;
  @property(Note) private set: Note = null!;
  @property(HeroPicker) private picker: HeroPicker = null!;
  @property(Note) private change: Note = null!;
  @property(OddsShift) private odds: OddsShift = null!;
  @property(ItemActions) private actions: ItemActions = null!;

  protected readonly triggers: Triggers = ['ItemsChanged', 'PartyChanged'];
  private subject: { uid: number } | { sample: Entry } = { uid: 0 };
  private heroId: HeroId = LEADER;

  /** For an item in a shop, a recipe or a reward: nothing can be done with it here. */
  showItem(item: ItemId): void {
    this.subject = { sample: { uid: 0, item, count: 1, locked: false } };
    this.heroId = LEADER;
  }

  /** With no `heroId`, it chooses the wearer, or else whoever would gain the most. */
  showEntry(uid: number, heroId?: HeroId): void {
    const { items } = GlobalThis.state;
    const entry = findEntry(items, uid);
    this.subject = { uid };
    if (!entry) return;
    const heroIds = this.heroesFor(entry);
    const gains = heroIds.map((id) => powerGainPercent(changeFor(id, entry)));
    this.heroId = heroId ?? wearerOf(items, entry) ?? heroIds[gains.indexOf(Math.max(...gains))] ?? LEADER;
  }

  protected onLoad(): void {
    this.picker.onPick((heroId) => {
      this.heroId = heroId;
      this.redraw();
    });
  }

  protected redraw(): void {
    const { subject, heroId } = this;
    const { items } = GlobalThis.state;
    const entry = 'uid' in subject ? findEntry(items, subject.uid) : subject.sample;
    if (!entry) return void this.scheduleOnce(() => (this.node.active = false));

    const set = wearableOf(entry.item)?.set;
    this.drawHeading(entry);
    this.story.show([tinted('muted', words(`item.${entry.item}.blurb`)), tinted('amber', itemSourceWords(entry.item))]);
    this.purpose.show(purposeLines(entry.item, levelFor(slotLevelsOf(GlobalThis.state, heroId), entry.item)));
    this.set.show(set ? setLines(set, outfitOf(items, heroId)) : []);
    this.picker.node.active = isWearable(entry.item);
    this.picker.show(this.heroesFor(entry), heroId, (id) => captionFor(id, entry));
    this.change.show(isWearable(entry.item) ? [this.changeLine(entry)] : []);
    const proposal = this.proposalFor(entry);
    this.odds.node.active = proposal !== undefined;
    this.odds.show(proposal);
    this.actions.node.active = 'uid' in subject;
    this.actions.show(entry.uid, heroId);
  }

  /** Wearing it, taking it off, or drinking it. */
  private proposalFor(entry: Entry): Proposal | undefined {
    const { heroId } = this;
    const { uid, item } = entry;
    if (!('uid' in this.subject)) return isWearable(item) ? { type: 'TryOn', item, heroId } : undefined;
    return tonicPerk(item) ? { type: 'UseItem', uid, count: 1 } : wearOffer(entry, heroId)?.command;
  }

  private heroesFor({ item }: Entry): HeroId[] {
    return idsOf(GlobalThis.state.party).filter((id) => fits(id, item));
  }

  private drawHeading(entry: Entry): void {
    const { items } = GlobalThis.state;
    const { rarity, type } = ITEMS[entry.item];
    const wearer = wearerOf(items, entry);
    this.cell.show(entry);
    this.nameLabel.string = words(`item.${entry.item}.name`);
    this.rarityTag.show(words(`rarity.${rarity}`), hexColour(RARITY_COLOURS[rarity]));
    this.standingLabel.string = wearer
      ? words('bag.worn_by', { type: words(`bag.type.${type}`), hero: words(`hero.${wearer}.name`) })
      : words('bag.owned', { type: words(`bag.type.${type}`), count: amount(ownedCount(items, entry.item)) });
  }

  private changeLine(entry: Entry): string {
    const change = changeFor(this.heroId, entry);
    const key = change.before.includes(entry) ? 'bag.change.off' : 'bag.change.on';
    return words(key, { hero: words(`hero.${this.heroId}.name`), change: changeWords(change) });
  }
}
