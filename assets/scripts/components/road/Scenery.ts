import { _decorator, Component, Sprite } from 'cc';
import type { Level } from '../../data/levels';
import { pictures } from '../shell/pictures';
import { ParallaxLayer } from './ParallaxLayer';

const { ccclass, property } = _decorator;

/** A region's scenery and a chapter's landmark. */
@ccclass('Scenery')
export class Scenery extends Component {
  @property([ParallaxLayer]) private layers: ParallaxLayer[] = [];
  @property(Sprite) private landmark: Sprite = null!;

  show({ region, landmark }: Level, walked = 0): void {
    for (const layer of this.layers) layer.show(region, walked);
    this.landmark.spriteFrame = pictures.scenery(region, `landmark_${landmark}`);
  }
}
