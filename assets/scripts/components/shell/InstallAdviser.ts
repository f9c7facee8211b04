import { _decorator, Component, Prefab } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { storageExpires } from '../../state/platform';
import { openPopup } from '../popups/openPopup';
import { PopupLayer } from '../popups/PopupLayer';

const { ccclass, property } = _decorator;

const LOOK_SECONDS = 1;

/** Where the browser would delete the save, says how to keep it: until the player has read that, and then never. */
@ccclass('InstallAdviser')
export class InstallAdviser extends Component {
  @property({ type: PopupLayer, tooltip: 'The advice waits until no popup is open' })
  private popups: PopupLayer = null!;
  @property({ type: Prefab, tooltip: 'Opens by itself, where the browser would delete the save' })
  private installPopup: Prefab = null!;
  @property({ tooltip: 'Until this stage is cleared, there is little to lose' }) private fromStage = 10;

  protected onEnable(): void {
    this.schedule(this.advise, LOOK_SECONDS);
  }

  protected onDisable(): void {
    this.unschedule(this.advise);
  }

  private advise(): void {
    const { settings, state, catchUpProgress } = GlobalThis;
    if (settings.toldToInstall || state.road.highestStage < this.fromStage) return;
    const isBusy = catchUpProgress !== undefined || state.awayReport || this.popups.top;
    if (!isBusy && storageExpires()) openPopup(this.installPopup);
  }
}
