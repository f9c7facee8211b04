import { _decorator, Label, Sprite } from 'cc';
import { DataTable } from '../../data/DataTable';
import type { HeroId } from '../../data/heroes';
import { findHero } from '../../rules/heroes/party';
import { skillBonusPercent, statsAt } from '../../rules/heroes/stats';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { skillWords } from '../text/effects';
import { words } from '../text/words';
import { HeroCard } from './HeroCard';

const { ccclass, property } = _decorator;

/** One hero in the party list: the skill, its strategy, and whether the hero is fighting. */
@ccclass('PartyRow')
export class PartyRow extends HeroCard {
  @property(Sprite) private skillIcon: Sprite = null!;
  @property(Label) private skillLabel: Label = null!;
  @property(Tag) private placeTag: Tag = null!;
  @property(Label) private strategyLabel: Label = null!;

  show(heroId: HeroId): void {
    const { state } = GlobalThis;
    const hero = findHero(state, heroId);
    this.showCard(heroId, hero !== undefined);
    if (!hero) return;

    const fighting = state.party.includes(hero);
    const bonusPercent = skillBonusPercent(statsAt(heroId, hero.level).skillPower);
    this.skillIcon.spriteFrame = pictures.skill(heroId);
    this.skillLabel.string = skillWords(DataTable.heroes[heroId].skill, bonusPercent);
    this.placeTag.show(words(fighting ? 'party.fighting' : 'party.benched'), hue(fighting ? 'jade' : 'amber'));
    this.strategyLabel.string = words(`strategy.${hero.strategy}`);
  }
}
