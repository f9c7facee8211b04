import { _decorator, instantiate, Node, Prefab } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** Opens popups, each over those before it. A popup is made on its first opening, and kept. */
@ccclass('PopupLayer')
export class PopupLayer extends StateView {
  @property(Prefab) private offlineReward: Prefab = null!;

  protected readonly triggers: Triggers = ['AwayReportChanged'];
  private readonly popups = new Map<Prefab, Node>();

  protected listen(): void {
    requests.on('OpenPopup', ({ prefab, prepare }) => this.open(prefab, prepare), this);
  }

  /** The reward popup follows the state, so that it is still there after a reload. It closes all others. */
  protected redraw(): void {
    const due = GlobalThis.state.awayReport !== null;
    if (due === (this.popups.get(this.offlineReward)?.active ?? false)) return;
    this.popups.forEach((popup) => (popup.active = false));
    if (due) this.open(this.offlineReward);
  }

  private open(prefab: Prefab, prepare?: (popup: Node) => void): void {
    const popup = this.popups.get(prefab) ?? instantiate(prefab);
    this.popups.set(prefab, popup);
    popup.active = false;
    popup.parent = this.node;
    popup.setSiblingIndex(this.node.children.length - 1);
    prepare?.(popup);
    popup.active = true;
  }
}
