import { _decorator, Label, Sprite } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { canRetry } from './staging';

const { ccclass, property } = _decorator;

/** The two buttons beside the foe's bar: hold or go on, and retry at a wall. */
@ccclass('RoadButtons')
export class RoadButtons extends StateView {
  @property(GameButton) private holdButton: GameButton = null!;
  @property(Sprite) private holdIcon: Sprite = null!;
  @property(Label) private holdLabel: Label = null!;
  @property(GameButton) private retryButton: GameButton = null!;

  protected readonly triggers: Triggers = ['RoadChanged', 'BattleStarted', 'BoutStarted'];

  protected onLoad(): void {
    this.holdButton.onPress(() => this.toggleHolding());
    this.retryButton.onPress(() => GlobalThis.dispatch({ type: 'SelectStage', stage: GlobalThis.state.road.stage }));
  }

  protected redraw(): void {
    const { road } = GlobalThis.state;
    this.holdIcon.spriteFrame = pictures.ui(road.holding ? 'icon_hold' : 'icon_advance');
    this.holdLabel.string = words(road.holding ? 'battle.holding.name' : 'battle.advancing.name');
    this.retryButton.node.active = canRetry(GlobalThis.state);
  }

  private toggleHolding(): void {
    const { road } = GlobalThis.state;
    GlobalThis.dispatch({ type: 'SetHolding', holding: !road.holding });
    toast('info', road.holding ? 'toast.holding' : 'toast.advancing', { stage: stageWords(road.stage) }, 'holding');
  }
}
