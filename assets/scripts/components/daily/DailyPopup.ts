import { _decorator, Label } from 'cc';
import { SIGN_IN_BONUS_PERCENT } from '../../data/daily/days';
import { countUnclaimedTasks } from '../../rules/systems/daily';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { showClaimAll } from './claimAll';
import { SignInTile } from './SignInTile';
import { TaskRow } from './TaskRow';

const { ccclass, property } = _decorator;

/** The sign-in cycle, and the day's tasks. */
@ccclass('DailyPopup')
export class DailyPopup extends StateView {
  @property({ type: [SignInTile], tooltip: 'One for each day of the cycle, filled in order' })
  private tiles: SignInTile[] = [];
  @property({ type: Label, tooltip: "What signing in adds to the day's income" }) private bonusLabel: Label = null!;
  @property(TextButton) private signInButton: TextButton = null!;
  @property({ type: [TaskRow], tooltip: "One for each of the day's tasks, filled in order" })
  private rows: TaskRow[] = [];
  @property({ type: Label, tooltip: 'Counts prizes kept from earlier days, or says when the tasks renew' })
  private keptLabel: Label = null!;
  @property(TextButton) private claimAllButton: TextButton = null!;

  protected readonly triggers: Triggers = ['DayBegan', 'PrizesPaid', 'BattleStarted'];

  protected onLoad(): void {
    this.signInButton.onPress(() => GlobalThis.dispatch({ type: 'SignIn' }));
    this.claimAllButton.onPress(() => GlobalThis.dispatch({ type: 'ClaimTasks' }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { signedIn, kept } = state.daily;
    const count = kept.reduce((sum, tasks) => sum + tasks);
    this.tiles.forEach((tile, place) => tile.show(state, place));
    setProse(this.bonusLabel, words(signedIn ? 'sign_in.bonus' : 'sign_in.offer', { percent: SIGN_IN_BONUS_PERCENT }));
    this.signInButton.show(words(signedIn ? 'sign_in.done' : 'sign_in.do'), signedIn ? 'disabled' : 'red');
    this.rows.forEach((row, place) => row.show(state, place));
    this.keptLabel.string = words(count > 0 ? 'task.kept' : 'task.renewal', { count });
    showClaimAll(this.claimAllButton, countUnclaimedTasks(state));
  }
}
