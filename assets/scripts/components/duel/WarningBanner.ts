import { _decorator, Label, Node } from 'cc';
import { FIRST_FOE, foeAt, has, nextTrick, warnings, type Duel } from '../../rules/systems/duel';
import { words } from '../text/words';
import { DuelView } from './DuelView';
import { fighterName, moveName } from './words';

const { ccclass, property } = _decorator;

/** Says what is coming: a heavy move and its answer, or else the next move of a chief or a boss. */
@ccclass('WarningBanner')
export class WarningBanner extends DuelView {
  @property(Node) private alarm: Node = null!;
  @property(Label) private warning: Label = null!;
  @property(Node) private notice: Node = null!;
  @property(Label) private next: Label = null!;

  protected draw(duel: Duel): void {
    const coming = duel.outcome === null ? warnings(duel) : [];
    const chief = duel.units[FIRST_FOE];
    this.alarm.active = coming.length > 0;
    this.notice.active =
      duel.outcome === null && !this.alarm.active && chief.hp > 0 && foeAt(duel, FIRST_FOE).rank !== undefined;
    if (this.alarm.active) {
      const [{ slot, trick, inTurns }] = coming;
      const values = { name: fighterName(duel, slot), shell: duel.units[slot].shell, turns: inTurns };
      this.warning.string = words(`duel.warning.${trick}`, values);
    } else if (this.notice.active) {
      const move = has(chief, 'stun') ? words('duel.condition.stun') : moveName(nextTrick(duel, FIRST_FOE));
      this.next.string = words('duel.next', { name: fighterName(duel, FIRST_FOE), move });
    }
  }
}
