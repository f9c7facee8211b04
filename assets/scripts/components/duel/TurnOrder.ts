import { _decorator, Node, Sprite } from 'cc';
import { has, turnOrder, type Duel } from '../../rules/systems/duel';
import { DuelView } from './DuelView';
import { portraitOf } from './looks';

const { ccclass, property } = _decorator;

/** Who moves now and who after, into the next rounds. The stunned are grey. */
@ccclass('TurnOrder')
export class TurnOrder extends DuelView {
  @property({ type: [Sprite], tooltip: 'Filled from whoever moves now. Seven or more' }) private faces: Sprite[] = [];
  @property({ type: Node, tooltip: 'Stands where the next round begins' }) private divider: Node = null!;

  protected draw(duel: Duel): void {
    if (duel.outcome !== null) return;
    const { queue, units } = duel;
    const round = turnOrder(duel);
    this.faces.forEach((face, index) => {
      const thisRound = index < queue.length;
      const slot = thisRound ? queue[index] : round[(index - queue.length) % round.length];
      face.spriteFrame = portraitOf(duel, slot);
      face.grayscale = thisRound && has(units[slot], 'stun');
    });
    const [last, next] = [queue.length - 1, queue.length].map((index) => this.faces[index].node.position.x);
    this.divider.setPosition((last + next) / 2, this.divider.position.y);
  }
}
