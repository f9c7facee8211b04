import { ccclass, property } from '../core/classes';
import { clamp } from '../core/values';
import { Component } from '../scene/Component';

@ccclass('cc.UIOpacity')
export class UIOpacity extends Component {
  @property private _opacity = 255;

  get opacity(): number {
    return this._opacity;
  }

  set opacity(opacity: number) {
    this._opacity = clamp(opacity, 0, 255);
    this.node._redraw();
  }
}
