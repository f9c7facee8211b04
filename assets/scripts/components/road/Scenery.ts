import { _decorator, Color, Component, Node, Sprite } from 'cc';
import { LEGS } from '../../data/east/legs';
import { LIGHTS } from '../../data/east/lights';
import type { Level } from '../../data/levels';
import { PALETTE } from '../../data/palette';
import { pictures } from '../shell/pictures';
import { ParallaxLayer } from './ParallaxLayer';
import { Season } from './Season';

const { ccclass, property } = _decorator;

/** What the pictures cover at their own size: across, and down from the horizon. */
const [WIDTH, DEPTH] = [960, 286];

/** A region's scenery and a chapter's landmark: on the road east, in another light. Its origin is on the horizon. */
@ccclass('Scenery')
export class Scenery extends Component {
  @property({ type: [ParallaxLayer], tooltip: 'The bands that slide past as the party walks' })
  private layers: ParallaxLayer[] = [];
  @property(Sprite) private landmark: Sprite = null!;
  @property({ type: Season, tooltip: 'Weather, on the road east' }) private season: Season = null!;
  @property({ type: Node, tooltip: 'All that is beyond the horizon' }) private distance: Node = null!;
  @property({ type: Node, tooltip: 'All that is before it' }) private land: Node = null!;

  private readonly tint = new Color();

  /** Scales the pictures to a view of this width, which reaches `depth` below the horizon. */
  cover(width: number, depth: number): void {
    const far = width / WIDTH;
    const near = Math.max(far, depth / DEPTH);
    this.distance.setScale(far, far, 1);
    this.land.setScale(near, near, 1);
  }

  show({ region, landmark, leg }: Level, walked = 0): void {
    const light = leg && LEGS[leg].light;
    this.tint.fromHEX(light ? LIGHTS[light].tint : PALETTE.white);
    this.season.show(light);
    this.landmark.color = this.tint;
    for (const layer of this.layers) layer.show(region, walked, this.tint);
    this.landmark.spriteFrame = pictures.scenery(region, `landmark_${landmark}`);
  }
}
