import { _decorator, Label, Node, Sprite } from 'cc';
import { FIRST_FOE, foeAt, has, nextTrick, warnings, type Duel } from '../../rules/systems/duel';
import { words } from '../text/words';
import { DuelView } from './DuelView';
import { duelIcon, moveIcon } from './looks';
import { fighterName, moveName } from './words';

const { ccclass, property } = _decorator;

/** A heavy move that is on its way, or else a rule that holds for the whole battle. */
function warningWords(duel: Duel): string {
  const coming = warnings(duel);
  if (coming.length === 0) return foeAt(duel, FIRST_FOE).gift === 'spare_heads' ? words('duel.gift.spare_heads') : '';
  const [{ slot, trick, inTurns }] = coming;
  return words(`duel.warning.${trick}`, {
    name: fighterName(duel, slot),
    shell: duel.units[slot].shell,
    turns: inTurns,
  });
}

/** Says what is coming and its answer, or what the Macaque has heard, or else the next move of a chief or a boss. */
@ccclass('WarningBanner')
export class WarningBanner extends DuelView {
  @property({ type: Node, tooltip: 'Shown while a heavy move is coming' }) private alarm: Node = null!;
  @property({ type: Label, tooltip: 'On the alarm: the move, and its answer' }) private warning: Label = null!;
  @property({ type: Node, tooltip: 'Shown for a chief or a boss, while there is no alarm' }) private notice: Node =
    null!;
  @property({ type: Label, tooltip: 'On the notice: its next move' }) private next: Label = null!;
  @property({ type: Node, tooltip: 'For a foe that listens' }) private listening: Node = null!;
  @property({ type: [Sprite], tooltip: 'The move in each ear, the latest first' }) private ears: Sprite[] = [];

  protected draw(duel: Duel): void {
    const chief = duel.units[FIRST_FOE];
    const { heard } = chief;
    const isOn = duel.outcome === null;
    this.warning.string = isOn ? warningWords(duel) : '';
    this.alarm.active = this.warning.string !== '';
    this.listening.active = isOn && heard !== null;
    this.notice.active =
      isOn && !this.alarm.active && !heard && chief.hp > 0 && foeAt(duel, FIRST_FOE).rank !== undefined;
    if (heard)
      this.ears.forEach(
        (ear, index) => (ear.spriteFrame = index < heard.length ? moveIcon(heard[index]) : duelIcon('ear')),
      );
    if (this.notice.active) {
      const move = has(chief, 'stun') ? words('duel.condition.stun') : moveName(nextTrick(duel, FIRST_FOE));
      this.next.string = words('duel.next', { name: fighterName(duel, FIRST_FOE), move });
    }
  }
}
