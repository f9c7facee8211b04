import { _decorator, Component, Label } from 'cc';
import { DataTable } from '../../data/DataTable';
import { LEADER } from '../../data/heroes';
import { REPEATS, SKILL_STARS, STAR_PERK } from '../../data/recruit';
import { ROLE_ROWS, ROLES, type RoleId } from '../../data/roles';
import { timesPerk } from '../../rules/core';
import { profileOf, type HeroState } from '../../rules/party';
import { starProgress } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { hue } from '../shell/colours';
import { perkLines, starLines } from '../text/effects';
import { setProse, showProse } from '../text/prose';
import { listed, words } from '../text/words';
import { showRole } from './roleTag';
import { StarRow } from './StarRow';

const { ccclass, property } = _decorator;

function rowWords(role: RoleId): string {
  const suited = ROLE_ROWS[role];
  return words('effect.sentence', {
    occasion: words(`source.${suited.row}_row`),
    actions: listed(perkLines(suited.perk)),
  });
}

/** A hero's role and stars, with what each gives. */
@ccclass('HeroGrowth')
export class HeroGrowth extends Component {
  @property(Tag) private roleTag: Tag = null!;
  @property({ type: Label, tooltip: 'What the role gives' }) private rolePerk: Label = null!;
  @property({ type: Label, tooltip: 'What he gains in the row that suits his role' }) private rowPerk: Label = null!;
  @property(StarRow) private stars: StarRow = null!;
  @property({ type: Label, tooltip: 'What his stars give, and the way to the next' }) private starPerk: Label = null!;
  @property({
    type: [Label],
    tooltip: 'What stars add to the skill, filled in order. Each turns jade once it is earned',
  })
  private starSkills: Label[] = [];

  show(hero: HeroState): void {
    const heroId = hero.id;
    const { role, rarity } = DataTable.heroes[heroId];
    const { stars, next } = starProgress(GlobalThis.state, heroId);
    showRole(this.roleTag, heroId);
    setProse(this.rolePerk, perkLines(ROLES[role]).join('\n'));
    setProse(this.rowPerk, rowWords(role));
    this.stars.show(stars);

    const perk = listed(perkLines(timesPerk(STAR_PERK, Math.max(stars, 1))));
    const gift = stars === 0 ? words('stars.each', { perk }) : perk;
    const outlook = next
      ? words('stars.next', { repeats: next.needed - next.held })
      : words('stars.full', { percent: REPEATS[rarity].refundPercent });
    setProse(this.starPerk, heroId === LEADER ? words('stars.leader') : `${gift}\n${outlook}`);
    const lines = starLines(heroId, profileOf(GlobalThis.game, hero).skillBonusPercent);
    this.starSkills.forEach((label, index) => {
      showProse(label, index < lines.length && lines[index]);
      label.color = hue(stars >= SKILL_STARS[index] ? 'jade' : 'muted');
    });
  }
}
