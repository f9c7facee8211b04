import { _decorator, Label, Sprite, tween, Tween, Vec3 } from 'cc';
import { tierRow, type VowTier } from '../../data/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { stageWords, words } from '../text/words';
import { HabitSwitch } from './HabitSwitch';
import { rewardWords, vowPicture, vowTitle } from './vowWords';

const { ccclass, property } = _decorator;

const STAMP = { fromScale: 3, seconds: 0.35 };

/** 还愿: a vow has been kept, now or while the player was away. */
@ccclass('VowKeptPopup')
export class VowKeptPopup extends StateView {
  @property(Sprite) private picture: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Stamped down as the popup opens' }) private seal: Sprite = null!;
  @property(Label) private titleLabel: Label = null!;
  @property(Label) private liftedLabel: Label = null!;
  @property(Label) private rewardLabel: Label = null!;
  @property({ type: HabitSwitch, tooltip: 'Shown if the reward is a habit' }) private habitSwitch: HabitSwitch = null!;
  @property(TextButton) private doneButton: TextButton = null!;

  /** Set it before opening the popup. */
  declare vow: VowTier;

  protected readonly triggers: Triggers = ['VowsChanged'];

  protected onLoad(): void {
    this.doneButton.onPress(() => (this.node.active = false));
  }

  protected onEnable(): void {
    super.onEnable();
    requests.emit({ type: 'PlaySound', sound: 'join' });
    this.seal.node.setScale(Vec3.ONE);
    if (GlobalThis.settings.reducedMotion) return;
    this.seal.node.setScale(STAMP.fromScale, STAMP.fromScale, 1);
    tween(this.seal.node).to(STAMP.seconds, { scale: Vec3.ONE }, { easing: 'quadIn' }).start();
  }

  /** However it is closed, the news is told; but not if the report of an absence has pushed it aside. */
  protected onDisable(): void {
    super.onDisable();
    Tween.stopAllByTarget(this.seal.node);
    const { halt, state } = GlobalThis;
    if (!halt && !state.awayReport && state.vows.untold.length > 0) GlobalThis.dispatch({ type: 'DismissKeptVow' });
  }

  protected redraw(): void {
    const { goal, reward } = tierRow(this.vow);
    this.picture.spriteFrame = vowPicture(this.vow.id);
    this.seal.spriteFrame = vowPicture('seal_kept');
    this.titleLabel.string = vowTitle(this.vow);
    setProse(this.liftedLabel, words('vow.lifted', { goal: stageWords(goal) }));
    setProse(this.rewardLabel, rewardWords(reward));
    this.habitSwitch.node.active = reward.kind === 'habit';
    if (reward.kind === 'habit') {
      this.habitSwitch.habit = reward.habit;
      this.habitSwitch.showHabit();
    }
    this.doneButton.show(words('vow.walk_on'), 'red');
  }
}
