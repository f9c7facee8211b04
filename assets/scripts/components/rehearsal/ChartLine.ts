import { _decorator, Component, Prefab, Sprite, UITransform } from 'cc';
import type { Hue } from '../../data/palette';
import { hue } from '../shell/colours';
import { rowsOf, viewOf } from '../shell/spawn';

const { ccclass, property } = _decorator;

/** Draws percentages, evenly spaced, across its own box. It uses sprites, which batch with the rest of the popup. */
@ccclass('ChartLine')
export class ChartLine extends Component {
  @property({ type: Prefab, tooltip: 'One sliced Sprite, which is stretched and turned for each stroke' })
  private strokePrefab: Prefab = null!;
  @property({ type: UITransform, tooltip: "This node's, anchored at its bottom left. Its height is 100%" })
  private box: UITransform = null!;

  /** A stroke from each percentage to the next. */
  line(percents: readonly number[], colour: Hue, thickness: number): void {
    const step = this.box.width / (percents.length - 1);
    this.strokes(Math.max(percents.length - 1, 0), colour).forEach((stroke, index) => {
      const [from, to] = [this.heightOf(percents[index]), this.heightOf(percents[index + 1])];
      stroke.setContentSize(Math.hypot(step, to - from) + thickness / 3, thickness);
      stroke.node.setPosition((index + 0.5) * step, (from + to) / 2);
      stroke.node.angle = (Math.atan2(to - from, step) * 180) / Math.PI;
    });
  }

  /** All that lies between two lines. */
  band(lows: readonly number[], highs: readonly number[], colour: Hue): void {
    const step = this.box.width / (lows.length - 1);
    this.strokes(Math.max(lows.length - 1, 0), colour).forEach((stroke, index) => {
      const [low, high] = [lows, highs].map((side) => this.heightOf((side[index] + side[index + 1]) / 2));
      stroke.setContentSize(step, high - low);
      stroke.node.setPosition((index + 0.5) * step, (low + high) / 2);
    });
  }

  private heightOf(percent: number): number {
    return (this.box.height * percent) / 100;
  }

  private strokes(count: number, colour: Hue): UITransform[] {
    return rowsOf(this.node, this.strokePrefab, Sprite, count).map((sprite) => {
      sprite.color = hue(colour);
      return viewOf(sprite.node, UITransform);
    });
  }
}
