import { _decorator, Label, Node } from 'cc';
import { ACHIEVEMENT_IDS } from '../../data/daily/achievements';
import { claimableAchievements, nextAchievements, wonAchievements } from '../../rules/systems/daily';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { AchievementList } from './AchievementList';
import { showClaimAll } from './claimAll';

const { ccclass, property } = _decorator;

const PAGES = ['ahead', 'won', 'statistics'] as const;
type Page = (typeof PAGES)[number];

/** Three pages: the next achievement of each family, those that are won, and the statistics. */
@ccclass('AchievementPopup')
export class AchievementPopup extends StateView {
  @property(TextButton) private aheadTab: TextButton = null!;
  @property(TextButton) private wonTab: TextButton = null!;
  @property(TextButton) private statisticsTab: TextButton = null!;
  @property(AchievementList) private list: AchievementList = null!;
  @property({ type: Label, tooltip: 'Blank unless the list is empty' }) private emptyLabel: Label = null!;
  @property(TextButton) private claimAllButton: TextButton = null!;
  @property({ type: Node, tooltip: "Takes the list's place on the third tab" }) private statistics: Node = null!;

  protected readonly triggers: Triggers = ['PrizesPaid', 'BattleStarted'];
  private page: Page = 'ahead';

  private get tabs(): Record<Page, TextButton> {
    return { ahead: this.aheadTab, won: this.wonTab, statistics: this.statisticsTab };
  }

  protected onLoad(): void {
    PAGES.forEach((page) => this.tabs[page].onPress(() => this.turnTo(page)));
    this.claimAllButton.onPress(() => GlobalThis.dispatch({ type: 'ClaimAchievements' }));
  }

  protected onEnable(): void {
    super.onEnable();
    this.turnTo('ahead');
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { page } = this;
    const won = wonAchievements(state);
    const captions: Record<Page, string> = {
      ahead: words('achievement.ahead'),
      won: words('achievement.won', { won: won.length, all: ACHIEVEMENT_IDS.length }),
      statistics: words('hub.statistics.name'),
    };
    PAGES.forEach((id) => this.tabs[id].show(captions[id], id === page ? 'jade' : 'paper'));
    this.statistics.active = page === 'statistics';
    this.list.node.active = page !== 'statistics';
    if (page === 'statistics') return;

    const ids = page === 'won' ? won : nextAchievements(state);
    this.list.show(ids);
    this.emptyLabel.string = ids.length === 0 ? words(`achievement.none_${page}`) : '';
    showClaimAll(this.claimAllButton, claimableAchievements(state).length);
  }

  private turnTo(page: Page): void {
    this.page = page;
    this.redraw();
    this.list.rewind();
  }
}
