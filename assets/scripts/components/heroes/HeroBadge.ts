import { _decorator, Component, Label, Sprite } from 'cc';
import { DataTable } from '../../data/DataTable';
import type { HeroId } from '../../data/heroes';
import { RARITY_COLOURS } from '../../data/palette';
import { Tag } from '../controls/Tag';
import { hexColour } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** Who a card is about: portrait, element, name and rarity. */
@ccclass('HeroBadge')
export class HeroBadge extends Component {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Tag) private rarityTag: Tag = null!;

  show(heroId: HeroId, joined: boolean): void {
    const { element, rarity } = DataTable.heroes[heroId];
    this.portrait.spriteFrame = pictures.heroPortrait(heroId);
    this.portrait.grayscale = !joined;
    this.element.spriteFrame = pictures.ui(`element_${element}`);
    this.nameLabel.string = words(`hero.${heroId}.name`);
    this.rarityTag.show(words(`rarity.${rarity}`), hexColour(RARITY_COLOURS[rarity]));
  }
}
