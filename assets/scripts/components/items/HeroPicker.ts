import { _decorator, Component } from 'cc';
import type { HeroId } from '../../data/heroes';
import { HeroChoice, type Caption } from './HeroChoice';

const { ccclass, property } = _decorator;

@ccclass('HeroPicker')
export class HeroPicker extends Component {
  @property({ type: [HeroChoice], tooltip: 'Filled in order. Spare ones are hidden' })
  private choices: HeroChoice[] = [];

  private heroIds: readonly HeroId[] = [];

  onPick(pick: (heroId: HeroId) => void): void {
    this.choices.forEach((choice, index) => choice.onPress(() => pick(this.heroIds[index])));
  }

  show(heroIds: readonly HeroId[], chosen: HeroId, captionOf: (heroId: HeroId) => Caption): void {
    this.heroIds = heroIds;
    this.choices.forEach((choice, index) => (choice.node.active = index < heroIds.length));
    heroIds.forEach((heroId, index) => this.choices[index].show(heroId, heroId === chosen, captionOf(heroId)));
  }
}
