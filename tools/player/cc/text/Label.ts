import type { Font } from '../assets/Asset';
import { ccclass } from '../core/classes';
import { runtime } from '../core/runtime';
import { Color } from '../core/values';
import { watched } from '../core/watched';
import { NodeEvent } from '../scene/NodeEvent';
import { BoxComponent } from '../ui/UITransform';
import { HorizontalAlign, Overflow, type Page, typeset, VerticalAlign } from './typeset';

@ccclass('cc.Label')
export class Label extends BoxComponent {
  static readonly Overflow = Overflow;
  static readonly HorizontalAlign = HorizontalAlign;
  static readonly VerticalAlign = VerticalAlign;
  static readonly CacheMode = { NONE: 0, BITMAP: 1, CHAR: 2 } as const;

  @watched() string = 'label';
  @watched() font: Font | null = null;
  @watched() fontFamily = 'Arial';
  @watched() isBold = false;
  @watched() fontSize = 40;
  @watched() lineHeight = 40;
  @watched() color: Readonly<Color> = Color.WHITE.clone();
  @watched() horizontalAlign: number = HorizontalAlign.CENTER;
  @watched() verticalAlign: number = VerticalAlign.CENTER;
  @watched() overflow: number = Overflow.NONE;
  @watched() enableWrapText = true;
  @watched() enableOutline = false;
  @watched() outlineColor: Readonly<Color> = new Color();
  @watched() outlineWidth = 2;
  /** It has no effect here: every label is set from cached glyphs. */
  @watched() cacheMode: number = Label.CacheMode.NONE;
  /** What to draw. It is replaced at each change. */
  _page: Page | null = null;
  private stale = true;

  onEnable(): void {
    this.node.on(NodeEvent.SIZE_CHANGED, this._changed, this);
    this._changed();
  }

  onDisable(): void {
    this.node.off(NodeEvent.SIZE_CHANGED, this._changed, this);
    runtime().staleLabels.delete(this);
  }

  /** Otherwise a label is measured at the end of the frame, after that frame's widgets and layouts. */
  updateRenderData(force = false): void {
    if (!force && !(this.stale && this._called.preload)) return;
    const page = typeset(this, this._box.contentSize);
    this._page = page;
    this.node._redraw();
    this._box.setContentSize(page.width / page.scale, page.height / page.scale);
    this.stale = false;
    runtime().staleLabels.delete(this);
  }

  _changed(): void {
    if (typeof this.string !== 'string') this.string = String(this.string ?? '');
    this.stale = true;
    if (this._called.onEnable) runtime().staleLabels.add(this);
  }
}
