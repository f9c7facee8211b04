import { _decorator } from 'cc';
import { FEATURES } from '../../data/features';
import { ENHANCING } from '../../data/warehouse';
import { isOpen } from '../../rules/core';
import { countOf, type Entry } from '../../rules/party';
import { quoteEnhance, slotLevel, type EnhanceAmount, type Slot } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, stageWords, words } from '../text/words';
import { EnhanceRow } from './EnhanceRow';
import { Note, tinted } from './Note';
import { slotGainLines } from './slotGains';

const { ccclass, property } = _decorator;

/** Why the slot is not offered a level at any price, if it is not. */
function obstacleWords(slot: Slot, worn: Entry | undefined): string | undefined {
  const { state } = GlobalThis;
  if (!isOpen(state, 'forge')) return words('bag.slot.closed', { stage: stageWords(FEATURES.forge.opensAtStage) });
  if (!state.party.some(({ id }) => id === slot.heroId)) return words('bag.slot.benched');
  if (slotLevel(state, slot) === ENHANCING.mostLevels) return words('bag.slot.full');
  return worn ? undefined : words('bag.slot.empty');
}

function standingWords(slot: Slot): string {
  const level = slotLevel(GlobalThis.state, slot);
  const values = { type: words(`bag.type.${slot.type}`), level, percent: level * ENHANCING.statPercent };
  if (level === 0) return words('bag.slot.plain', { ...values, percent: ENHANCING.statPercent });
  return words(slot.type === 'soak' ? 'bag.slot.soaks' : 'bag.slot.level', values);
}

/** The chosen slot's level, and the price of one more, or of as many as can be paid for. */
@ccclass('SlotEnhancer')
export class SlotEnhancer extends StateView {
  @property(Note) private standing: Note = null!;
  @property(EnhanceRow) private oneRow: EnhanceRow = null!;
  @property(EnhanceRow) private maxRow: EnhanceRow = null!;

  protected readonly triggers: Triggers = ['GoldChanged', 'StatsChanged'];
  private slot: Slot | undefined;
  private worn: Entry | undefined;

  /** With no slot, it takes no room. */
  show(slot: Slot | undefined, worn: Entry | undefined): void {
    this.slot = slot;
    this.worn = worn;
    this.node.active = slot !== undefined;
    this.redraw();
  }

  protected redraw(): void {
    const { slot, worn } = this;
    if (!slot) return;
    const { state } = GlobalThis;
    const obstacle = obstacleWords(slot, worn);
    const stones = words('bag.slot.stones', { stones: amount(countOf(state, 'forge_stone')) });
    this.standing.show([standingWords(slot), tinted('muted', obstacle ?? stones)]);
    this.oneRow.node.active = obstacle === undefined;
    this.maxRow.node.active = !obstacle && quoteEnhance(state, slot, 'max').toLevel > slotLevel(state, slot) + 1;
    if (worn && this.oneRow.node.active) this.offer(this.oneRow, slot, worn, 1);
    if (worn && this.maxRow.node.active) this.offer(this.maxRow, slot, worn, 'max');
  }

  private offer(row: EnhanceRow, slot: Slot, { uid }: Entry, howFar: EnhanceAmount): void {
    const quote = quoteEnhance(GlobalThis.state, slot, howFar);
    row.show(quote, slotGainLines(slot, quote.toLevel), () =>
      GlobalThis.dispatch({ type: 'Enhance', uid, amount: howFar }),
    );
  }
}
