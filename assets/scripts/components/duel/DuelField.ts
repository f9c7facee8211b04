import { _decorator, Sprite, UITransform } from 'cc';
import { ENCOUNTERS } from '../../data/duel/encounters';
import { PILGRIM_IDS } from '../../data/duel/pilgrims';
import { FIRST_FOE, foeAt, isFoe, type Duel } from '../../rules/systems/duel';
import { pictures } from '../shell/pictures';
import { DuelFighter } from './DuelFighter';
import { DuelView } from './DuelView';

const { ccclass, property } = _decorator;

/** The backdrop and the two sides. A room is a box to stand in: a figure takes its scale, or less if it would not fit. */
@ccclass('DuelField')
export class DuelField extends DuelView {
  @property({ type: [DuelFighter], tooltip: 'One for each slot, in any order' }) fighters: DuelFighter[] = [];
  @property(Sprite) private backdrop: Sprite = null!;
  @property(UITransform) private wukongRoom: UITransform = null!;
  @property(UITransform) private bajieRoom: UITransform = null!;
  @property(UITransform) private shaRoom: UITransform = null!;
  @property({ type: UITransform, tooltip: 'For a foe that fights alone' }) private loneRoom: UITransform = null!;
  @property({ type: UITransform, tooltip: 'For a chief or a boss with followers' })
  private chiefRoom: UITransform = null!;
  @property({ type: [UITransform], tooltip: "For a chief's one or two" }) private followerRooms: UITransform[] = [];
  @property({ type: [UITransform], tooltip: 'For two foes of no rank' }) private pairRooms: UITransform[] = [];
  @property({ type: [UITransform], tooltip: 'For three foes of no rank, or a disguised foe and her doubles' })
  private trioRooms: UITransform[] = [];

  fighterAt(slot: number): DuelFighter {
    const fighter = this.fighters.find((each) => each.slot === slot);
    if (!fighter) throw new Error(`No fighter has the slot ${String(slot)}`);
    return fighter;
  }

  /** Numbers these fighters, as their cards are numbered. */
  offer(slots: readonly number[]): void {
    for (const fighter of this.fighters) {
      fighter.offer(slots.includes(fighter.slot) ? slots.indexOf(fighter.slot) + 1 : undefined);
    }
  }

  protected draw(duel: Duel): void {
    const { dungeon } = ENCOUNTERS[duel.encounter];
    const partyRooms = { wukong: this.wukongRoom, bajie: this.bajieRoom, sha_wujing: this.shaRoom };
    const foeRooms = this.foeRooms(duel);
    this.backdrop.spriteFrame = pictures.later(`duel/${dungeon}`, 'backdrop');
    for (const fighter of this.fighters) {
      const { slot } = fighter;
      fighter.show(duel, isFoe(slot) ? foeRooms[slot - FIRST_FOE] : partyRooms[PILGRIM_IDS[slot]]);
    }
  }

  private foeRooms(duel: Duel): UITransform[] {
    const count = duel.units.length - FIRST_FOE;
    if (duel.guise !== null) return this.trioRooms;
    if (count === 1) return [this.loneRoom];
    if (foeAt(duel, FIRST_FOE).rank) return [this.chiefRoom, ...this.followerRooms].slice(0, count);
    return count === 2 ? this.pairRooms : this.trioRooms;
  }
}
