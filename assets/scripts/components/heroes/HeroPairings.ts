import { _decorator, Component } from 'cc';
import type { HeroId } from '../../data/heroes';
import { pairingOf, pairingsOf, partnersIn } from '../../data/pairings';
import { pairingLines } from '../text/effects';
import { PairingLine } from './PairingLine';

const { ccclass, property } = _decorator;

/** For each of his `pairingLines`, the heroes that it takes. */
function partnersOf(heroId: HeroId): HeroId[][] {
  const own = pairingOf(heroId);
  const others = pairingsOf(heroId).filter((id) => id !== own);
  return own ? [partnersIn(own), others] : [others];
}

/** A hero's own pairing and those that he sets up, each with the partners who are in the party. */
@ccclass('HeroPairings')
export class HeroPairings extends Component {
  @property({ type: [PairingLine], tooltip: 'Filled in order. A hero needs two at most' })
  private lines: PairingLine[] = [];
  show(heroId: HeroId): void {
    const lines = pairingLines(heroId);
    const partners = partnersOf(heroId);
    this.node.active = lines.length > 0;
    this.lines.forEach((line, index) => line.show(lines[index], partners[index]));
  }
}
