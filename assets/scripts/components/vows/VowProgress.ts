import { _decorator, Label, Node, ProgressBar, Sprite } from 'cc';
import { tierRow, type VowTier } from '../../data/vows';
import { currentVow } from '../../rules/systems/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { stageWords, words } from '../text/words';
import { vowPicture, vowTitle } from './vowWords';

const { ccclass, property } = _decorator;

function offerToGiveUp(vow: VowTier): void {
  ask({
    title: 'vow.give_up.title',
    loss: () => words('vow.give_up.loss', { vow: vowTitle(vow), goal: stageWords(tierRow(vow).goal) }),
    yes: 'vow.give_up',
    act: () => GlobalThis.dispatch({ type: 'GiveUpVow' }),
  });
}

/** The vow that binds this life, and how near its goal is. With none, it says how to take one. */
@ccclass('VowProgress')
export class VowProgress extends StateView {
  @property({ type: Node, tooltip: 'Shown while a vow binds this life' }) private bound: Node = null!;
  @property({ type: Node, tooltip: 'Shown while none does' }) private free: Node = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private titleLabel: Label = null!;
  @property({ type: Label, tooltip: 'How many stages are left to its goal' }) private leftLabel: Label = null!;
  @property(ProgressBar) private bar: ProgressBar = null!;
  @property(TextButton) private giveUpButton: TextButton = null!;

  protected readonly triggers: Triggers = ['VowsChanged', 'BattleWon', 'RoadChanged'];

  protected redraw(): void {
    const { state } = GlobalThis;
    const vow = currentVow(state);
    this.bound.active = vow !== undefined;
    this.free.active = !vow;
    if (!vow) return;

    const { reached } = state.road;
    this.picture.spriteFrame = vowPicture(vow.id);
    this.titleLabel.string = vowTitle(vow);
    this.leftLabel.string = words('vow.left', { goal: stageWords(vow.goal), count: vow.goal - reached });
    this.bar.progress = reached / vow.goal;
    this.giveUpButton.show(words('vow.give_up'));
    this.giveUpButton.onPress(() => offerToGiveUp(vow));
  }
}
