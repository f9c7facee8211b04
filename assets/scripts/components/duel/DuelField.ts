import { _decorator, Node, Sprite } from 'cc';
import { ENCOUNTERS } from '../../data/duel/encounters';
import { FIRST_FOE, foeAt, type Duel } from '../../rules/systems/duel';
import { pictures } from '../shell/pictures';
import { DuelFighter } from './DuelFighter';
import { DuelView } from './DuelView';

const { ccclass, property } = _decorator;

/** The backdrop and the two sides, each fighter on its spot. */
@ccclass('DuelField')
export class DuelField extends DuelView {
  @property({ type: [DuelFighter], tooltip: 'By slot: the party, then the foes' }) fighters: DuelFighter[] = [];
  @property(Sprite) private backdrop: Sprite = null!;
  @property([Node]) private partySpots: Node[] = [];
  @property([Node]) private loneSpots: Node[] = [];
  @property([Node]) private pairSpots: Node[] = [];
  @property([Node]) private trioSpots: Node[] = [];
  @property({ type: [Node], tooltip: 'A chief, then its followers' }) private chiefSpots: Node[] = [];
  @property([Node]) private guiseSpots: Node[] = [];

  /** Numbers these fighters, as their cards are numbered. */
  offer(slots: readonly number[]): void {
    this.fighters.forEach((fighter, slot) => fighter.offer(slots.includes(slot) ? slots.indexOf(slot) + 1 : undefined));
  }

  protected draw(duel: Duel): void {
    const { dungeon } = ENCOUNTERS[duel.encounter];
    this.backdrop.spriteFrame = pictures.later(`duel/${dungeon}`, 'backdrop');
    const spots = this.partySpots.concat(this.foeSpots(duel));
    this.fighters.forEach((fighter, slot) => {
      fighter.node.active = slot < spots.length;
      if (!fighter.node.active) return;
      fighter.standAt(spots[slot]);
      fighter.show(duel, slot);
    });
  }

  private foeSpots(duel: Duel): Node[] {
    const count = duel.units.length - FIRST_FOE;
    if (duel.guise !== null) return this.guiseSpots;
    if (count === 1) return this.loneSpots;
    if (foeAt(duel, FIRST_FOE).rank) return this.chiefSpots.slice(0, count);
    return count === 2 ? this.pairSpots : this.trioSpots;
  }
}
