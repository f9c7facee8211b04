import { _decorator, Component, Label, Sprite } from 'cc';
import { DataTable } from '../../data/DataTable';
import { profileOf, statsAt, type HeroState } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { skillWords } from '../text/effects';
import { setProse } from '../text/prose';
import { amount, duration, words } from '../text/words';
import { strikeRate } from './statLines';

const { ccclass, property } = _decorator;

/** A hero's numbers and skill, in full. */
@ccclass('HeroSheet')
export class HeroSheet extends Component {
  @property(Label) private blurb: Label = null!;
  @property({ type: Label, tooltip: 'Which element he beats' }) private advantage: Label = null!;
  @property(Label) private attack: Label = null!;
  @property(Label) private hp: Label = null!;
  @property(Label) private defence: Label = null!;
  @property(Label) private speed: Label = null!;
  @property(Label) private skillPower: Label = null!;
  @property(Sprite) private skillIcon: Sprite = null!;
  @property(Label) private skillName: Label = null!;
  @property(Label) private cooldown: Label = null!;
  @property(Label) private skillEffect: Label = null!;

  show(hero: HeroState): void {
    const {
      element,
      defence,
      attackSpeed,
      attack,
      maxHp: hp,
      skill: cast,
      knownSkill: skill,
      skillBonusPercent: percent,
    } = profileOf(GlobalThis.game, hero);
    const { skillPower } = statsAt(hero.id, hero.level);
    this.blurb.string = words(`hero.${hero.id}.blurb`);
    this.advantage.string = words('hero.advantage', {
      element: words(`element.${element}`),
      beaten: words(`element.${DataTable.elements[element].beats}`),
    });
    this.attack.string = words('hero.attack', { value: amount(attack) });
    this.hp.string = words('hero.hp', { value: amount(hp) });
    this.defence.string = words('hero.defence', { value: defence });
    this.speed.string = words('hero.speed', { value: strikeRate(attackSpeed) });
    this.skillPower.string = words('hero.skill_power', { value: amount(skillPower), percent });
    this.skillIcon.spriteFrame = pictures.skill(hero.id);
    this.skillName.string = words(`hero.${hero.id}.skill.name`);
    this.cooldown.string = cast ? words('hero.cooldown', { time: duration(skill.cooldownMs) }) : words('vow.forbidden');
    setProse(this.skillEffect, skillWords(skill.do, percent));
  }
}
