import { _decorator, Label, Node, Prefab, ScrollView } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import type { Command } from '../../rules';
import {
  idsOf,
  ofType,
  outfitOf,
  roomFor,
  slotLevelsOf,
  slotTypesOf,
  type Entry,
  type SlotType,
} from '../../rules/party';
import { hasBetterGear, improvableHeroes } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, words } from '../text/words';
import { choicesFor, summaryLines } from './gearChoices';
import { GearRow } from './GearRow';
import { GearSlot } from './GearSlot';
import { HeroPicker } from './HeroPicker';
import { Note } from './Note';
import { SlotEnhancer } from './SlotEnhancer';
import { powerOf, wearBest } from './wearBest';

const { ccclass, property } = _decorator;

interface Filling {
  type: SlotType;
  worn: Entry | undefined;
}

function slotsOf(heroId: HeroId): Filling[] {
  const outfit = outfitOf(GlobalThis.state.items, heroId);
  return slotTypesOf(heroId).flatMap((type) =>
    Array.from({ length: roomFor(outfit, type) }, (_, index) => ({ type, worn: ofType(outfit, type)[index] })),
  );
}

/** A hero's slots. Under them is what the outfit gives or, once a slot is tapped, its enhancing and what could go in it. */
@ccclass('GearPopup')
export class GearPopup extends StateView {
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private powerLabel: Label = null!;
  @property(HeroPicker) private picker: HeroPicker = null!;
  @property({ type: [GearSlot], tooltip: 'As many as the leader can have' }) private slots: GearSlot[] = [];
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property(SlotEnhancer) private enhancer: SlotEnhancer = null!;
  @property(Note) private summary: Note = null!;
  @property({ type: Prefab, tooltip: 'A GearRow, made in the list for each thing that fits the chosen slot' })
  private rowPrefab: Prefab = null!;
  @property(TextButton) private bestButton: TextButton = null!;
  @property(TextButton) private partyButton: TextButton = null!;

  /** Set it before opening the popup. Any hero who has joined will do. */
  heroId: HeroId = LEADER;

  protected readonly triggers: Triggers = ['ItemsChanged', 'PartyChanged', 'TonicsSpent'];
  private chosen: number | undefined;

  protected onLoad(): void {
    this.picker.onPick((heroId) => {
      this.heroId = heroId;
      this.choose(this.chosen);
    });
    this.slots.forEach(({ cell }, index) => cell.onPress(() => this.choose(index === this.chosen ? undefined : index)));
    this.bestButton.onPress(() => wearBest(this.heroId));
    this.partyButton.onPress(() => wearBest());
  }

  protected onDisable(): void {
    this.chosen = undefined;
    super.onDisable();
  }

  protected redraw(): void {
    const { heroId } = this;
    const { state } = GlobalThis;
    const partyIds = idsOf(state.party);
    const slots = slotsOf(heroId);
    const levels = slotLevelsOf(state, heroId);
    this.nameLabel.string = words(`hero.${heroId}.name`);
    this.powerLabel.string = words('bag.gear.power', { power: amount(powerOf(heroId)) });
    this.picker.show(partyIds, heroId, (id) => ({ text: amount(powerOf(id)), hue: 'ink' }));
    this.slots.forEach(({ node }, index) => (node.active = index < slots.length));
    slots.forEach(({ type, worn }, index) =>
      this.slots[index].show(type, levels[type] ?? 0, worn, index === this.chosen),
    );
    this.drawList(this.chosen === undefined ? undefined : slots[this.chosen]);
    this.bestButton.show(words('bag.best.hero'), improvableHeroes(state).includes(heroId) ? 'jade' : 'paper');
    this.partyButton.show(words('bag.best.party'), hasBetterGear(state) ? 'red' : 'paper');
  }

  private drawList(slot: Filling | undefined): void {
    const choices = slot ? choicesFor(this.heroId, slot.type, slot.worn) : [];
    this.enhancer.show(slot && { heroId: this.heroId, type: slot.type }, slot?.worn);
    if (slot) this.summary.show(choices.length > 0 ? [] : [words('bag.gear.nothing_fits')]);
    else this.summary.show(summaryLines(this.heroId));
    const rows = rowsOf(this.list, this.rowPrefab, GearRow, choices.length);
    choices.forEach(({ entry, change }, index) => {
      const command = this.commandFor(entry, slot?.worn);
      rows[index].show(entry, change, command, () => this.swap(command));
    });
  }

  private choose(slot: number | undefined): void {
    this.chosen = slot;
    this.redraw();
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
  }

  private commandFor({ uid }: Entry, worn: Entry | undefined): Command {
    const { heroId } = this;
    return uid === worn?.uid ? { type: 'TakeOff', uid } : { type: 'Wear', heroId, uid, replacing: worn?.uid };
  }

  private swap(command: Command): void {
    GlobalThis.dispatch(command);
    this.choose(undefined);
  }
}
