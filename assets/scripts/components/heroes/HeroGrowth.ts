import { _decorator, Component, Label } from 'cc';
import { DataTable } from '../../data/DataTable';
import { LEADER, type HeroId } from '../../data/heroes';
import { REPEATS, STAR_PERK } from '../../data/recruit';
import { ROLES } from '../../data/roles';
import { timesPerk } from '../../rules/core';
import { starProgress } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { perkLines } from '../text/effects';
import { setProse } from '../text/prose';
import { listed, words } from '../text/words';
import { showRole } from './roleTag';
import { StarRow } from './StarRow';

const { ccclass, property } = _decorator;

/** A hero's role and stars, with what each gives. */
@ccclass('HeroGrowth')
export class HeroGrowth extends Component {
  @property(Tag) private roleTag: Tag = null!;
  @property(Label) private rolePerk: Label = null!;
  @property(StarRow) private stars: StarRow = null!;
  @property(Label) private starPerk: Label = null!;

  show(heroId: HeroId): void {
    const { role, rarity } = DataTable.heroes[heroId];
    const { stars, next } = starProgress(GlobalThis.state, heroId);
    showRole(this.roleTag, heroId);
    setProse(this.rolePerk, perkLines(ROLES[role]).join('\n'));
    this.stars.show(stars);

    const perk = listed(perkLines(timesPerk(STAR_PERK, Math.max(stars, 1))));
    const gift = stars === 0 ? words('stars.each', { perk }) : perk;
    const outlook = next
      ? words('stars.next', { repeats: next.needed - next.held })
      : words('stars.full', { percent: REPEATS[rarity].refundPercent });
    setProse(this.starPerk, heroId === LEADER ? words('stars.leader') : `${gift}\n${outlook}`);
  }
}
