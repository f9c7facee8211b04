import { _decorator, Component, Sprite, type Color } from 'cc';
import type { RegionId } from '../../data/regions';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

/** One band of scenery: two tiles side by side, slid left and wrapped round. */
@ccclass('ParallaxLayer')
export class ParallaxLayer extends Component {
  @property({ tooltip: "The picture's name in each region's scenery" }) private picture = '';
  @property({ tooltip: 'How fast it moves, as a share of the ground' }) private pace = 1;
  @property({ type: [Sprite], tooltip: 'Two, side by side' }) private tiles: Sprite[] = [];

  show(region: RegionId, walked: number, tint: Color): void {
    const frame = pictures.scenery(region, this.picture);
    for (const tile of this.tiles) {
      tile.spriteFrame = frame;
      tile.color = tint;
    }
    if (frame) this.node.setPosition(-((walked * this.pace) % frame.originalSize.width), this.node.position.y);
  }
}
