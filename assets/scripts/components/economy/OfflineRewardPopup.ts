import { _decorator, Label, Node } from 'cc';
import { stacks } from '../../data/base/stacks';
import { CORES } from '../../data/realms';
import { AWAY } from '../../data/tuning';
import type { AwayReport } from '../../rules/systems/away';
import { GlobalThis } from '../../state/GlobalThis';
import { newsWords } from '../base/news';
import { GameButton } from '../controls/GameButton';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { duration, words } from '../text/words';
import { AwayPurse } from './AwayPurse';
import { AwayRoad } from './AwayRoad';
import { ItemChanges } from './ItemChanges';

const { ccclass, property } = _decorator;

/** What the absence changed. All is paid already, so closing the game on this popup loses nothing. */
@ccclass('OfflineRewardPopup')
export class OfflineRewardPopup extends StateView {
  @property({ type: Label, tooltip: 'How long the party was busy' }) private span: Label = null!;
  @property({ type: Label, tooltip: 'Shown if the absence was longer than is paid for' }) private limits: Label = null!;
  @property({ type: Node, tooltip: 'Shown if the report covers only part of the absence' })
  private partialNote: Node = null!;
  @property(AwayPurse) private purse: AwayPurse = null!;
  @property(AwayRoad) private road: AwayRoad = null!;
  @property(ItemChanges) private cores: ItemChanges = null!;
  @property(ItemChanges) private gained: ItemChanges = null!;
  @property(ItemChanges) private used: ItemChanges = null!;
  @property({ type: Node, tooltip: "The base's section. Hidden if it has no news" }) private base: Node = null!;
  @property(Label) private baseNews: Label = null!;
  @property({ type: Node, tooltip: 'Shown if the base made anything' }) private traysNote: Node = null!;
  @property(GameButton) private collectButton: GameButton = null!;

  protected readonly triggers: Triggers = ['AwayReportChanged'];

  protected onLoad(): void {
    this.collectButton.onPress(() => {
      GlobalThis.dispatch({ type: 'DismissAwayReport' });
      requests.emit({ type: 'ShowerCoins' });
    });
  }

  protected redraw(): void {
    const report = GlobalThis.state.awayReport;
    if (!report) return;
    this.showTime(report);
    this.purse.show(report);
    this.road.show(report);
    this.showBag(report);
    this.showBase();
  }

  private showTime({ awayMs, busyMs, paidMs, isPartial }: AwayReport): void {
    const times = { time: duration(awayMs), income: duration(AWAY.incomeCapMs), work: duration(AWAY.fightCapMs) };
    this.span.string = words('away.span', { time: duration(busyMs) });
    showProse(this.limits, paidMs < awayMs && words('away.limits', times));
    this.partialNote.active = isPartial;
  }

  private showBag({ bag }: AwayReport): void {
    const gains = stacks(bag).filter(({ count }) => count > 0);
    this.cores.show(gains.filter(({ item }) => CORES.includes(item)));
    this.gained.show(gains.filter(({ item }) => !CORES.includes(item)));
    this.used.show(stacks(bag).filter(({ count }) => count < 0));
  }

  private showBase(): void {
    const news = newsWords();
    this.base.active = news !== '';
    setProse(this.baseNews, news);
    this.traysNote.active = stacks(GlobalThis.state.base.news.made).length > 0;
  }
}
