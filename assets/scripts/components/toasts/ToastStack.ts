import { _decorator, Component, Layout, Prefab, UITransform, Widget } from 'cc';
import { PopupLayer } from '../popups/PopupLayer';
import { Pool } from '../shell/Pool';
import { requests, type ToastKind } from '../shell/requests';
import { viewOf } from '../shell/spawn';
import { MessageToast } from './MessageToast';

const { ccclass, property } = _decorator;

/** Stacks toasts in its node's Layout. The oldest makes way, and so does one on the same topic. */
@ccclass('ToastStack')
export class ToastStack extends Component {
  @property(Prefab) private toastPrefab: Prefab = null!;
  @property(PopupLayer) private popups: PopupLayer = null!;
  @property(Widget) private widget: Widget = null!;
  @property(Layout) private layout: Layout = null!;
  @property({ tooltip: 'How far down the screen the stack starts, when no popup is open' }) private line = 292;
  @property({ tooltip: 'It grows upwards from there, and so leaves all below in view' }) private rises = false;
  @property({ tooltip: 'The most toasts on screen at once' }) private most = 3;

  declare private toasts: Pool<MessageToast>;

  protected onLoad(): void {
    this.toasts = new Pool(this.toastPrefab, MessageToast, this.node);
  }

  protected onEnable(): void {
    requests.on('ShowToast', this.show, this);
  }

  protected onDisable(): void {
    requests.off(this);
  }

  protected onDestroy(): void {
    this.toasts.destroy();
  }

  /** Over a popup, only the newest toast stays, at the very top, so that it covers none of the popup's controls. */
  protected lateUpdate(): void {
    const { inUse } = this.toasts;
    if (inUse.length === 0) return;
    const overPopup = this.popups.top !== undefined;
    while (overPopup && inUse.length > 1) this.toasts.put(inUse[0]);
    const { spacingY } = this.layout;
    const rise = this.rises ? inUse.reduce((sum, { node }) => sum + viewOf(node, UITransform).height + spacingY, 0) : 0;
    this.widget.top = overPopup ? 0 : Math.max(this.line - rise, 0);
  }

  private show({ kind, markup, topic = markup }: { kind: ToastKind; markup: string; topic?: string }): void {
    const repeated = this.toasts.inUse.find((toast) => toast.topic === topic);
    if (repeated) this.toasts.put(repeated);
    const toast = this.toasts.takeAtMost(this.most);
    toast.topic = topic;
    toast.show(kind, markup, () => this.toasts.put(toast));
  }
}
