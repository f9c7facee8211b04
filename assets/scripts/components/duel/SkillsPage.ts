import { _decorator } from 'cc';
import { best, hpPercent, partyUnits } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { skillOffers } from './MoveList';
import type { MoveOffer } from './MoveRow';
import { TendPage } from './TendPage';

const { ccclass } = _decorator;

/** The chosen fighter's skills, learned and to come. A healing one goes to whoever is worst hurt. */
@ccclass('SkillsPage')
export class SkillsPage extends TendPage {
  protected offers(): MoveOffer[] {
    return skillOffers(this.chosen);
  }

  protected target(): number {
    const units = partyUnits(GlobalThis.state);
    return units.indexOf(best(units, (unit) => -hpPercent(unit)));
  }
}
