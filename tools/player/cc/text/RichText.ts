import type { Font } from '../assets/Asset';
import { ccclass, property } from '../core/classes';
import { runtime } from '../core/runtime';
import { Color } from '../core/values';
import { watched } from '../core/watched';
import { Node } from '../scene/Node';
import { NodeEvent } from '../scene/NodeEvent';
import { BoxComponent } from '../ui/UITransform';
import { flow } from './flow';
import { Label } from './Label';
import { parseMarkup, type Run } from './markup';
import { DESCENT, HorizontalAlign, VerticalAlign } from './typeset';

const CHILD_NAME = 'RICHTEXT_CHILD';

/** Shows its text as child labels, one for each colour on each line. It has its new size as soon as it is set. */
@ccclass('cc.RichText')
export class RichText extends BoxComponent {
  @watched() string = '';
  @watched() font: Font | null = null;
  @watched() fontFamily = 'Arial';
  @watched() fontSize = 40;
  @watched() fontColor: Readonly<Color> = Color.WHITE.clone();
  @watched() lineHeight = 40;
  @watched() maxWidth = 0;
  @watched() horizontalAlign: number = HorizontalAlign.LEFT;
  @watched() verticalAlign: number = VerticalAlign.TOP;
  @property private _handleTouchEvent = true;
  private readonly labels: Label[] = [];

  /** A copy made by `instantiate` comes with the original's labels. */
  __preload(): void {
    for (const child of this.node.children) if (child.name === CHILD_NAME) child.destroy();
  }

  onEnable(): void {
    // The engine listens for taps on links, which keeps every touch from the nodes behind the text.
    if (this._handleTouchEvent) this.node.on(NodeEvent.TOUCH_END, () => {}, this);
    this.node.on(NodeEvent.ANCHOR_CHANGED, this._changed, this);
    this._changed();
  }

  onDisable(): void {
    this.node.targetOff(this);
    for (const label of this.labels) label.node.active = false;
  }

  _changed(): void {
    if (!this.enabledInHierarchy) return;
    const box = this._box;
    const measure = (text: string): number => runtime().host.measureText(text, this, this.fontSize);
    let count = 0;
    const lines = flow(parseMarkup(this.string), this.maxWidth, measure).map((runs) =>
      runs.map((run) => this.show(run, count++)),
    );
    for (const spare of this.labels.slice(count)) spare.node.removeFromParent();

    const widths = lines.map((labels) => labels.reduce((sum, label) => sum + label._box.width, 0));
    box.setContentSize(this.maxWidth || Math.max(...widths), (lines.length + DESCENT) * this.lineHeight);
    lines.forEach((labels, index) => {
      let x = box._left + ((box.width - widths[index]) * this.horizontalAlign) / 2;
      for (const label of labels) {
        label.node.setPosition(x, box._bottom + (lines.length - 1 - index) * this.lineHeight);
        x += label._box.width;
      }
    });
  }

  onDestroy(): void {
    for (const label of this.labels) if (label.isValid) label.node.destroy();
  }

  private show(run: Run, index: number): Label {
    const label = (this.labels[index] ??= new Node(CHILD_NAME).addComponent(Label));
    label.string = run.text;
    label.color = run.colorHex ? new Color(run.colorHex) : this.fontColor;
    label.font = this.font;
    label.fontFamily = this.fontFamily;
    label.fontSize = this.fontSize;
    label.lineHeight = this.lineHeight;
    label.horizontalAlign = HorizontalAlign.LEFT;
    label.verticalAlign = this.verticalAlign;
    label._box.setAnchorPoint(0, 0);
    label.node.active = true;
    this.node.insertChild(label.node, index);
    label.updateRenderData();
    return label;
  }
}
