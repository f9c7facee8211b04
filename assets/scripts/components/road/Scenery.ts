import { _decorator, Color, Component, Sprite } from 'cc';
import { LEGS } from '../../data/east/legs';
import { LIGHTS } from '../../data/east/lights';
import type { Level } from '../../data/levels';
import { PALETTE } from '../../data/palette';
import { pictures } from '../shell/pictures';
import { ParallaxLayer } from './ParallaxLayer';
import { Season } from './Season';

const { ccclass, property } = _decorator;

/** A region's scenery and a chapter's landmark: on the road east, in another light. */
@ccclass('Scenery')
export class Scenery extends Component {
  @property([ParallaxLayer]) private layers: ParallaxLayer[] = [];
  @property(Sprite) private landmark: Sprite = null!;
  @property(Season) private season: Season = null!;

  private readonly tint = new Color();

  show({ region, landmark, leg }: Level, walked = 0): void {
    const light = leg && LEGS[leg].light;
    this.tint.fromHEX(light ? LIGHTS[light].tint : PALETTE.white);
    this.season.show(light);
    this.landmark.color = this.tint;
    for (const layer of this.layers) layer.show(region, walked, this.tint);
    this.landmark.spriteFrame = pictures.scenery(region, `landmark_${landmark}`);
  }
}
