import { _decorator, Component, Layout, Prefab, UITransform, Vec3, Widget } from 'cc';
import { PopupLayer } from '../popups/PopupLayer';
import { Pool } from '../shell/Pool';
import { requests, type ToastKind } from '../shell/requests';
import { MessageToast } from './MessageToast';

const { ccclass, property } = _decorator;

interface Message {
  readonly kind: ToastKind;
  readonly markup: string;
  readonly topic: string;
  /** Known once it has been tried. */
  height: number;
}

const MOST_WAITING = 6;
const GAP = 4;
const scratch = new Vec3();

/** Stacks toasts in the part of the screen that its scene can spare. One that finds no room there waits its turn. */
@ccclass('ToastStack')
export class ToastStack extends Component {
  @property({ type: Prefab, tooltip: 'One message' }) private toastPrefab: Prefab = null!;
  @property({ type: PopupLayer, tooltip: 'While one is open, there is a single toast, at the very top' })
  private popups: PopupLayer = null!;
  @property(Widget) private widget: Widget = null!;
  @property(Layout) private layout: Layout = null!;
  @property({ type: UITransform, tooltip: 'What it is placed in' }) private frame: UITransform = null!;
  @property({ tooltip: "It grows up from the frame's foot, and not down from its top" }) private rises = false;
  @property({ tooltip: 'How far from that edge it starts' }) private line = 0;
  @property({ tooltip: 'How far from that edge it may reach, but for a lone toast' }) private reach = 400;
  @property({ type: [UITransform], tooltip: 'It starts below whichever of these are showing. It may be empty' })
  private under: UITransform[] | null = [];
  @property({ tooltip: 'The most toasts on screen at once' }) private most = 3;

  declare private toasts: Pool<MessageToast>;
  private waiting: Message[] = [];

  private get isOverPopup(): boolean {
    return this.popups.top !== undefined;
  }

  private get height(): number {
    return this.toasts.inUse.reduce((sum, toast) => sum + toast.height + this.layout.spacingY, 0);
  }

  /** Where it starts, counted from its side of the frame. */
  private get edge(): number {
    return (this.under ?? [])
      .filter(({ node }) => node.activeInHierarchy)
      .reduce((start, { node, height, anchorY }) => {
        const foot = this.frame.convertToNodeSpaceAR(node.worldPosition, scratch).y - height * anchorY;
        return Math.max(start, this.frame.height / 2 - foot + GAP);
      }, this.line);
  }

  protected onLoad(): void {
    this.toasts = new Pool(this.toastPrefab, MessageToast, this.node);
  }

  protected onEnable(): void {
    requests.on('ShowToast', ({ kind, markup, topic = markup }) => this.post({ kind, markup, topic, height: 0 }), this);
  }

  protected onDisable(): void {
    requests.off(this);
  }

  protected onDestroy(): void {
    this.toasts.destroy();
  }

  /** Over a popup, only the newest toast stays, at the very top, where it hides least of the popup. */
  protected lateUpdate(): void {
    const { inUse } = this.toasts;
    if (this.waiting.length > 0 && inUse[0]?.isRead) this.toasts.put(inUse[0]);
    this.admit();
    if (inUse.length === 0) return;
    while (inUse.length > 1 && !this.fits(inUse.length, 0)) this.toasts.put(inUse[0]);
    if (this.isOverPopup) this.widget.top = 0;
    else this.widget.top = this.rises ? this.frame.height - this.edge - this.height : this.edge;
  }

  private fits(count: number, moreHeight: number): boolean {
    if (count === 1) return true;
    return !this.isOverPopup && count <= this.most && this.edge + this.height + moreHeight <= this.reach;
  }

  /** What answers a tap cannot wait, and pushes the oldest out. So does anything said over a popup. */
  private post(message: Message): void {
    const repeated = this.toasts.inUse.find(({ topic }) => topic === message.topic);
    if (repeated) this.toasts.put(repeated);
    this.waiting = this.waiting.filter(({ topic }) => topic !== message.topic);
    if (repeated || message.kind === 'info' || this.isOverPopup) return void this.show(message);
    this.waiting = this.waiting.concat(message).slice(-MOST_WAITING);
    this.admit();
  }

  private admit(): void {
    const { inUse } = this.toasts;
    while (this.waiting.length > 0 && this.fits(inUse.length + 1, this.waiting[0].height)) {
      const toast = this.show(this.waiting[0]);
      this.waiting[0].height = toast.height + this.layout.spacingY;
      if (!this.fits(inUse.length, 0)) return this.toasts.put(toast);
      this.waiting.shift();
    }
  }

  private show({ kind, markup, topic }: Message): MessageToast {
    const toast = this.toasts.take();
    toast.topic = topic;
    toast.show(kind, markup, () => this.toasts.put(toast));
    return toast;
  }
}
