import { _decorator, Prefab } from 'cc';
import type { VowTier } from '../../data/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopupAbout } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { toast } from '../toasts/toast';
import { VowKeptPopup } from './VowKeptPopup';

const { ccclass, property } = _decorator;

/** Shows each kept vow once, after the report of an absence if there is one, and toasts what the habits do. */
@ccclass('VowAnnouncer')
export class VowAnnouncer extends StateView {
  @property({ type: Prefab, tooltip: 'Opens by itself, once for each vow that is kept' })
  private keptPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['VowsChanged', 'AwayReportChanged'];
  private shown: VowTier | undefined;

  protected listen(): void {
    GlobalThis.on('HabitDone', ({ habit }) => toast('info', `vow.habit.${habit}.done`), this);
  }

  /** A frame later, since the report's going closes every popup. */
  protected redraw(): void {
    const { awayReport, vows } = GlobalThis.state;
    if (awayReport) this.shown = undefined;
    else if (vows.untold.length > 0) this.scheduleOnce(this.announce);
  }

  private announce(): void {
    const { halt, state } = GlobalThis;
    const vow: VowTier | undefined = state.vows.untold[0];
    if (halt || state.awayReport || !vow || vow === this.shown) return;
    this.shown = vow;
    openPopupAbout(this.keptPopup, VowKeptPopup, (popup) => (popup.vow = vow));
  }
}
