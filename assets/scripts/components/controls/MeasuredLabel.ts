import { _decorator, Component, Label, Layout, Widget, type Font } from 'cc';
import { viewOf } from '../shell/spawn';

const { ccclass, requireComponent } = _decorator;

/** For a label that sizes itself in a Layout. The engine would measure it as it draws, a frame too late for the Layout. */
@ccclass('MeasuredLabel')
@requireComponent(Label)
export class MeasuredLabel extends Component {
  declare private label: Label;
  private text: string | undefined;
  private font: Font | null = null;

  protected onLoad(): void {
    this.label = viewOf(this.node, Label);
  }

  protected onEnable(): void {
    this.text = undefined;
  }

  /** One that is first shown in mid frame gets this, and no `lateUpdate`, before it is drawn. */
  protected start(): void {
    this.measure();
  }

  protected lateUpdate(): void {
    this.measure();
  }

  /** Whoever sets the text in a `lateUpdate` of their own calls this. */
  measure(): void {
    const { label } = this;
    if (!this.node.activeInHierarchy || (label.string === this.text && label.font === this.font)) return;
    this.text = label.string;
    this.font = label.font;
    this.getComponent(Widget)?.updateAlignment();
    label.updateRenderData(true);
    this.node.parent?.getComponent(Layout)?.updateLayout();
  }
}
