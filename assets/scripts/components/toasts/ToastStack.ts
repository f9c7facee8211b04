import { _decorator, Component, Prefab } from 'cc';
import { Pool } from '../shell/Pool';
import { requests, type ToastKind } from '../shell/requests';
import { MessageToast } from './MessageToast';

const { ccclass, property } = _decorator;

/** Stacks toasts in its node's Layout. The oldest makes way, and a repeated message shows once. */
@ccclass('ToastStack')
export class ToastStack extends Component {
  @property(Prefab) private toastPrefab: Prefab = null!;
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

  private show({ kind, markup }: { kind: ToastKind; markup: string }): void {
    const repeated = this.toasts.inUse.find((toast) => toast.markup === markup);
    if (repeated) this.toasts.put(repeated);
    const toast = this.toasts.takeAtMost(this.most);
    toast.show(kind, markup, () => this.toasts.put(toast));
  }
}
