import { _decorator, Component, Label } from 'cc';
import type { HeroId } from '../../data/heroes';
import { pairingOf, pairingsOf, partnersIn } from '../../data/pairings';
import { idsOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { pairingLines } from '../text/effects';
import { showProse } from '../text/prose';
import { listed, words } from '../text/words';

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
  @property([Label]) private lines: Label[] = [];
  @property({ type: [Label], tooltip: 'One under each line' }) private partners: Label[] = [];

  show(heroId: HeroId): void {
    const lines = pairingLines(heroId);
    const partners = partnersOf(heroId);
    const party = idsOf(GlobalThis.state.party);
    this.node.active = lines.length > 0;
    this.lines.forEach((label, index) => {
      const isShown = index < lines.length;
      const present = isShown ? partners[index].filter((id) => party.includes(id)) : [];
      const heroes = listed(present.map((id) => words(`hero.${id}.name`)));
      showProse(label, isShown && lines[index]);
      showProse(this.partners[index], isShown && words(heroes ? 'hero.partners' : 'hero.no_partner', { heroes }));
      this.partners[index].color = hue(heroes ? 'jade' : 'amber');
    });
  }
}
