import { _decorator, Label, Node } from 'cc';
import { TRAINING_SHARES } from '../../data/tuning';
import { GlobalThis } from '../../state/GlobalThis';
import { nextOf } from '../controls/nextOf';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, words } from '../text/words';

const { ccclass, property } = _decorator;

/** While auto-train is on: its share of what is earned, which a tap steps, and how the purse is divided. */
@ccclass('TrainingShare')
export class TrainingShare extends StateView {
  @property({ type: Node, tooltip: 'Hidden while auto-train is off' }) private row: Node = null!;
  @property({ type: Label, tooltip: "How much of the purse is auto-train's, and how much the player's" })
  private splitLabel: Label = null!;
  @property(TextButton) private shareButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'GoldChanged'];

  protected onLoad(): void {
    this.shareButton.onPress(() => this.nextShare());
  }

  protected redraw(): void {
    const { autoTrain, trainingFund: fund, gold } = GlobalThis.state;
    this.row.active = autoTrain;
    this.splitLabel.string = words('share.split', { fund: amount(fund.gold), rest: amount(gold - fund.gold) });
    this.shareButton.show(`${String(fund.sharePercent)}%`);
  }

  private nextShare(): void {
    const percent = nextOf(TRAINING_SHARES, GlobalThis.state.trainingFund.sharePercent);
    GlobalThis.dispatch({ type: 'SetTrainingShare', percent });
  }
}
