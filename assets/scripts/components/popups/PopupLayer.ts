import { _decorator, instantiate, Node, Prefab } from 'cc';
import type { HeroId } from '../../data/heroes';
import { GlobalThis } from '../../state/GlobalThis';
import { HeroPopup } from '../heroes/HeroPopup';
import { requests } from '../shell/requests';
import { viewOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** Opens one popup at a time. A popup is made on its first opening, and kept. */
@ccclass('PopupLayer')
export class PopupLayer extends StateView {
  @property(Prefab) private settings: Prefab = null!;
  @property(Prefab) private income: Prefab = null!;
  @property(Prefab) private hero: Prefab = null!;
  @property(Prefab) private offlineReward: Prefab = null!;

  protected readonly triggers: Triggers = ['AwayReportChanged'];
  private readonly popups = new Map<Prefab, Node>();

  protected listen(): void {
    requests.on('OpenPopup', ({ popup }) => this.open(this[popup]), this);
    requests.on('OpenHero', ({ heroId }) => this.openHero(heroId), this);
  }

  /** The reward popup follows the state, so that it is still there after a reload. */
  protected redraw(): void {
    const popup = this.popups.get(this.offlineReward);
    if (GlobalThis.state.awayReport) this.open(this.offlineReward);
    else if (popup) popup.active = false;
  }

  private openHero(heroId: HeroId): void {
    viewOf(this.popupOf(this.hero), HeroPopup).heroId = heroId;
    this.open(this.hero);
  }

  private open(prefab: Prefab): void {
    const chosen = this.popupOf(prefab);
    this.popups.forEach((popup) => (popup.active = popup === chosen));
  }

  private popupOf(prefab: Prefab): Node {
    let popup = this.popups.get(prefab);
    if (!popup) {
      popup = instantiate(prefab);
      popup.active = false;
      this.node.addChild(popup);
      this.popups.set(prefab, popup);
    }
    return popup;
  }
}
