import { _decorator, Label, Node } from 'cc';
import type { TextKey } from '../../data/text';
import { AWAY } from '../../data/tuning';
import { featuresBetween } from '../../rules/features';
import { companionsBetween } from '../../rules/heroes/party';
import { GlobalThis } from '../../state/GlobalThis';
import { newsWords } from '../base/news';
import { GameButton } from '../controls/GameButton';
import { requests } from '../shell/requests';
import { StateView } from '../shell/StateView';
import { setProse } from '../text/prose';
import { amount, duration, listed, words } from '../text/words';

const { ccclass, property } = _decorator;

function showNames(label: Label, key: TextKey, names: string[]): void {
  label.node.active = names.length > 0;
  label.string = words(key, { names: listed(names) });
}

/** What the absence brought. The gold is paid already, so closing the game on this popup loses nothing. */
@ccclass('OfflineRewardPopup')
export class OfflineRewardPopup extends StateView {
  @property(Label) private span: Label = null!;
  @property(Label) private total: Label = null!;
  @property(Label) private passive: Label = null!;
  @property(Label) private battle: Label = null!;
  @property(Label) private kills: Label = null!;
  @property(Label) private exp: Label = null!;
  @property(Label) private drops: Label = null!;
  @property(Label) private progress: Label = null!;
  @property(Label) private joined: Label = null!;
  @property(Label) private opened: Label = null!;
  @property(Label) private baseNews: Label = null!;
  @property({ type: Node, tooltip: "Makes room for the base's news" }) private heap: Node = null!;
  @property(Node) private limits: Node = null!;
  @property(GameButton) private collectButton: GameButton = null!;

  protected onLoad(): void {
    this.collectButton.onPress(() => {
      GlobalThis.dispatch({ type: 'DismissAwayReport' });
      requests.emit({ type: 'ShowerCoins' });
    });
  }

  protected redraw(): void {
    const report = GlobalThis.state.awayReport;
    if (!report) return;
    // What auto-sell made of the drops was won in battle too.
    const battleGold = report.battleGold + report.saleGold;
    this.span.string = words('away.span', { time: duration(report.awayMs) });
    this.total.string = `+${words('gold.amount', { amount: amount(report.passiveGold + battleGold) })}`;
    this.passive.string = amount(report.passiveGold);
    this.battle.string = amount(battleGold);
    this.kills.string = amount(report.kills);
    this.exp.string = amount(report.exp);
    this.drops.string = amount(report.drops);
    this.progress.string = amount(report.toStage - report.fromStage);
    this.limits.active = report.awayMs > AWAY.incomeCapMs;
    setProse(this.baseNews, newsWords());
    this.baseNews.node.active = this.baseNews.string !== '';
    this.heap.active = !this.baseNews.node.active;

    const { fromStage, toStage } = report;
    showNames(
      this.joined,
      'away.joined',
      companionsBetween(fromStage, toStage).map((id) => words(`hero.${id}.name`)),
    );
    showNames(
      this.opened,
      'away.opened',
      featuresBetween(fromStage, toStage).map((id) => words(`feature.${id}.name`)),
    );
  }
}
