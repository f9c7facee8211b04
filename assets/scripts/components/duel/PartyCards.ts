import { _decorator } from 'cc';
import type { Duel } from '../../rules/systems/duel';
import { DuelView } from './DuelView';
import { PilgrimCard } from './PilgrimCard';

const { ccclass, property } = _decorator;

/** The party's HP and MP in a battle. Whoever moves now is lit. */
@ccclass('PartyCards')
export class PartyCards extends DuelView {
  @property({ type: [PilgrimCard], tooltip: 'One for each of the three, in any order' }) cards: PilgrimCard[] = [];

  protected draw({ units, queue }: Duel): void {
    for (const card of this.cards) card.show(units[card.slot], card.slot === queue[0]);
  }
}
