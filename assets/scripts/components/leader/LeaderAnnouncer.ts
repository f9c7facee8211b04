import { _decorator, Component } from 'cc';
import { FLOGGING } from '../../data/leader';
import { MINUTE_MS } from '../../data/tuning';
import { isOpen } from '../../rules/core';
import { pointsInHand } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass } = _decorator;

const LEAST_GAP_MS = MINUTE_MS;

/** The leader's toasts. Levels won in battle come in runs, and the battlefield shows each, so few of them get one. */
@ccclass('LeaderAnnouncer')
export class LeaderAnnouncer extends Component {
  private levelToastAt = -Infinity;

  protected onEnable(): void {
    GlobalThis.on('LeaderLevelled', this.noticeLevel, this);
    GlobalThis.on('Swept', ({ haul }) => haul.levels > 0 && this.announceLevel(), this);
    GlobalThis.on('FloggingPaid', this.announceFlogging, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private noticeLevel(): void {
    const { state } = GlobalThis;
    if (isOpen(state, 'talents') && state.now - this.levelToastAt >= LEAST_GAP_MS) this.announceLevel();
  }

  private announceLevel(): void {
    const { state } = GlobalThis;
    this.levelToastAt = state.now;
    toast('success', 'toast.levelled', { level: state.leader.level, points: pointsInHand(state) });
  }

  private announceFlogging(): void {
    toast('reward', 'toast.flogged', { hits: FLOGGING.hits, item: words(`item.${FLOGGING.prize.item}.name`) });
  }
}
