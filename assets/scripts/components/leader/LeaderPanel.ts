import { _decorator, Label, ProgressBar } from 'cc';
import { LEADER_LEVELS } from '../../data/leader';
import { expToNext, hasTalentToLearn, pointsInHand, pointsSpent } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { shareWords } from '../text/changes';
import { words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass, property } = _decorator;

/** The Wukong tab: his level and points. The branches and the notes under them draw themselves. */
@ccclass('LeaderPanel')
export class LeaderPanel extends StateView {
  @property(Label) private levelLabel: Label = null!;
  @property(Label) private pointsLabel: Label = null!;
  @property(ProgressBar) private expBar: ProgressBar = null!;
  @property(Label) private expLabel: Label = null!;
  @property(TextButton) private recommendButton: TextButton = null!;
  @property(TextButton) private refundButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BattleWon'];

  protected onLoad(): void {
    this.recommendButton.onPress(() => GlobalThis.dispatch({ type: 'LearnRecommended' }));
    this.refundButton.onPress(() => this.refund());
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { level, exp } = state.leader;
    const complete = level === LEADER_LEVELS.most;
    const share = shareWords(exp, expToNext(level));
    this.levelLabel.string = words('leader.level', { level });
    this.pointsLabel.string = words('leader.points', { points: pointsInHand(state) });
    this.expBar.progress = complete ? 1 : exp / expToNext(level);
    this.expLabel.string = complete ? words('leader.exp_done') : words('leader.exp', { share });
    this.recommendButton.show(words('leader.recommended'), hasTalentToLearn(state) ? 'red' : 'disabled');
    this.refundButton.show(words('leader.refund'), pointsSpent(state) > 0 ? 'paper' : 'disabled');
  }

  private refund(): void {
    const points = pointsSpent(GlobalThis.state);
    if (!GlobalThis.dispatch({ type: 'RefundTalents' })) toast('info', 'toast.refunded', { points });
  }
}
