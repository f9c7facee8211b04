import { _decorator, Component, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import { pictures } from '../shell/pictures';
import { BLOCKINGS, type SceneId } from './pages';

const { ccclass, property } = _decorator;

const SHEET = 'ending/scenery';

/** A picture of the ending, with the player's own heroes standing in it. */
@ccclass('Tableau')
export class Tableau extends Component {
  @property({ type: Sprite, tooltip: 'Behind the heroes' }) private back: Sprite = null!;
  @property({ type: [Sprite], tooltip: "Filled in order. Their parent has the picture's own units, from its top left" })
  private figures: Sprite[] = [];
  @property({ type: Sprite, tooltip: 'Before the heroes, in the scenes that have a foreground' })
  private front: Sprite = null!;

  show(scene: SceneId, cast: readonly HeroId[]): void {
    const { from, to, size, facing, hasFront } = BLOCKINGS[scene];
    this.back.spriteFrame = pictures.later(SHEET, scene);
    this.front.spriteFrame = hasFront ? pictures.later(SHEET, `${scene}_front`) : null;
    this.figures.forEach((figure, place) => {
      const { node } = figure;
      node.active = place < cast.length;
      if (!node.active) return;
      const share = place / Math.max(cast.length - 1, 1);
      figure.spriteFrame = pictures.hero(cast[place]);
      node.setPosition(from[0] + (to[0] - from[0]) * share, -(from[1] + (to[1] - from[1]) * share));
      node.setScale(facing === 'left' ? -size : size, size, 1);
    });
  }
}
