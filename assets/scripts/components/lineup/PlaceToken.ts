import { _decorator, Component, Node, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import { GameButton } from '../controls/GameButton';
import { Tag } from '../controls/Tag';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { HeroGrip } from './HeroGrip';

const { ccclass, property } = _decorator;

/** One place on a board: who stands there, and the level that the place gives him. */
@ccclass('PlaceToken')
export class PlaceToken extends Component {
  @property(GameButton) button: GameButton = null!;
  @property(HeroGrip) grip: HeroGrip = null!;
  @property({ type: Node, tooltip: 'Shown while a hero is held over it' }) glow: Node = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Tag) private levelTag: Tag = null!;

  show(heroId: HeroId, level: number, sitsOut: boolean): void {
    this.grip.heroId = heroId;
    this.portrait.spriteFrame = pictures.heroPortrait(heroId);
    this.portrait.grayscale = sitsOut;
    this.levelTag.show(sitsOut ? words('vow.sits') : words('hero.level', { level }), hue(sitsOut ? 'darkRed' : 'ink'));
  }
}
