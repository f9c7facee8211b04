import { ccclass } from '../core/classes';
import { clamp } from '../core/values';
import { watched } from '../core/watched';
import { Component } from '../scene/Component';
import { Sprite } from './Sprite';

const Mode = { HORIZONTAL: 0, FILLED: 2 } as const;

@ccclass('cc.ProgressBar')
export class ProgressBar extends Component {
  static readonly Mode = Mode;

  @watched() readonly barSprite: Sprite | null = null;
  @watched() readonly mode: number = Mode.HORIZONTAL;
  @watched() totalLength = 1;
  @watched() progress = 0.1;
  @watched() readonly reverse: boolean = false;

  onLoad(): void {
    this._changed();
  }

  _changed(): void {
    const bar = this.barSprite;
    if (!bar) return;
    if ((this.mode === Mode.FILLED) !== (bar.type === Sprite.Type.FILLED)) {
      throw new Error(`${this.node.name}: a ProgressBar and its sprite must both be FILLED, or neither.`);
    }
    const length = this.totalLength * clamp(this.progress, 0, 1);
    if (this.mode === Mode.FILLED) {
      bar.fillRange = this.reverse ? -length : length;
      return;
    }
    const { node, _box: box } = bar;
    const anchorX = this.reverse ? 1 : 0;
    node.setPosition(
      node.position.x + this.totalLength * (anchorX - box.anchorX),
      node.position.y + box.height * (0.5 - box.anchorY),
    );
    box.setAnchorPoint(anchorX, 0.5);
    box.width = length;
  }
}
