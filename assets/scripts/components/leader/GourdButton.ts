import { _decorator, Label, Sprite } from 'cc';
import { sipsLeft, sipsWhenFull } from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** The gourd on the dock, once he has one: it shows the sips left, and gives one on a tap. */
@ccclass('GourdButton')
export class GourdButton extends StateView {
  @property({ type: GameButton, tooltip: 'Hidden until he has a gourd' }) private button: GameButton = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private sipsLabel: Label = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'Sipped', 'BattleStarted'];

  protected onLoad(): void {
    this.button.onPress(() => GlobalThis.dispatch({ type: 'Sip' }));
  }

  protected redraw(): void {
    const { game } = GlobalThis;
    const left = sipsLeft(game);
    this.button.node.active = sipsWhenFull(game) > 0;
    this.icon.grayscale = left === 0;
    this.sipsLabel.string = words('leader.share', { part: left, whole: sipsWhenFull(game) });
  }
}
