import { _decorator, Component, Prefab } from 'cc';
import { talesUntold } from '../../rules/systems/ending';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopup } from '../popups/openPopup';
import { PopupLayer } from '../popups/PopupLayer';
import { words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass, property } = _decorator;

const GLANCE_SECONDS = 0.2;

/** Opens the ending once it is won and the player is free to read it, and notes when he has closed it. */
@ccclass('EndingUsher')
export class EndingUsher extends Component {
  @property({ type: PopupLayer, tooltip: 'The ending waits until no popup is open' })
  private popups: PopupLayer = null!;
  @property({ type: Prefab, tooltip: 'Opens by itself while a tale is untold' }) private endingPopup: Prefab = null!;

  private hasOpened = false;

  protected onEnable(): void {
    // The report of an absence closes every popup, and that is no reading.
    GlobalThis.on('AwayReportChanged', () => (this.hasOpened = false), this);
    this.schedule(this.usher, GLANCE_SECONDS);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
    this.unschedule(this.usher);
  }

  private usher(): void {
    const { state, catchUpProgress } = GlobalThis;
    if (state.awayReport || catchUpProgress !== undefined || this.popups.top) return;
    if (talesUntold(state).length === 0) return;
    if (this.hasOpened) {
      GlobalThis.dispatch({ type: 'CloseEnding' });
      toast('info', 'toast.ending_kept', { door: words('feature.ending.name') });
    } else {
      openPopup(this.endingPopup);
    }
    this.hasOpened = !this.hasOpened;
  }
}
