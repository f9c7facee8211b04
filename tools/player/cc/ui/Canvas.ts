import { ccclass, property } from '../core/classes';
import { Color } from '../core/values';
import { Component } from '../scene/Component';
import { BoxComponent } from './UITransform';
import { Widget } from './Widget';

/** Always shows the whole canvas; only its clear colour is used. */
@ccclass('cc.Camera')
export class Camera extends Component {
  @property private _color = new Color('#333333');

  get clearColor(): Readonly<Color> {
    return this._color;
  }

  set clearColor(color: Readonly<Color>) {
    this._color.set(color);
  }
}

@ccclass('cc.Canvas')
export class Canvas extends BoxComponent {
  @property private _cameraComponent: Camera | null = null;

  get cameraComponent(): Camera | null {
    return this._cameraComponent;
  }

  /** The canvas has the screen's size before any `onLoad`; other widgets are aligned only afterwards. */
  __preload(): void {
    this.getComponent(Widget)?.updateAlignment();
  }
}
