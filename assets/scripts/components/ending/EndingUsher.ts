import { _decorator, Component, Prefab } from 'cc';
import { talesUntold } from '../../rules/systems/ending';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopup } from '../popups/openPopup';
import { PopupLayer } from '../popups/PopupLayer';

const { ccclass, property } = _decorator;

/** Opens the ending when it is won, or as soon after that as the player is free to read it. */
@ccclass('EndingUsher')
export class EndingUsher extends Component {
  @property({ type: PopupLayer, tooltip: 'The ending waits until no popup is open' }) private popups: PopupLayer =
    null!;
  @property(Prefab) private endingPopup: Prefab = null!;

  protected onEnable(): void {
    GlobalThis.on('Ticked', this.usher, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private usher(): void {
    const { state } = GlobalThis;
    if (talesUntold(state).length > 0 && !state.awayReport && !this.popups.top) openPopup(this.endingPopup);
  }
}
