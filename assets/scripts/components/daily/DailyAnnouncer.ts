import { _decorator, Component } from 'cc';
import type { AchievementId } from '../../data/daily/achievements';
import type { Prize } from '../../data/daily/prizes';
import { isOpen } from '../../rules/core';
import { claimableAchievements } from '../../rules/systems/daily';
import { GlobalThis } from '../../state/GlobalThis';
import { listed, words } from '../text/words';
import { toast } from '../toasts/toast';
import { prizeWords } from './words';

const { ccclass } = _decorator;

/** All that are won within this long share one toast. */
const LOOK_SECONDS = 5;

/** Toasts prizes as they are paid, and achievements as they are won. */
@ccclass('DailyAnnouncer')
export class DailyAnnouncer extends Component {
  /** Those that were waiting when the game opened are old news: the red dot speaks for them. */
  private known: AchievementId[] = [];

  protected onEnable(): void {
    this.known = this.unannounced();
    this.schedule(this.announceAchievements, LOOK_SECONDS);
    GlobalThis.on('PrizesPaid', ({ prizes }) => this.announcePrizes(prizes), this);
  }

  protected onDisable(): void {
    this.unscheduleAllCallbacks();
    GlobalThis.off(this);
  }

  /** In one toast, since only the newest stays over a popup. */
  private announcePrizes(prizes: readonly Prize[]): void {
    toast('reward', 'toast.prizes', { prizes: listed(prizes.map(prizeWords)) });
  }

  private unannounced(): AchievementId[] {
    const { state } = GlobalThis;
    return isOpen(state, 'achievements') ? claimableAchievements(state).filter((id) => !this.known.includes(id)) : [];
  }

  private announceAchievements(): void {
    const ids = this.unannounced();
    this.known.push(...ids);
    if (ids.length === 1) toast('success', 'toast.achievement', { name: words(`achievement.${ids[0]}.name`) });
    if (ids.length > 1) toast('success', 'toast.achievements', { count: ids.length });
  }
}
