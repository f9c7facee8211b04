import { _decorator, Label, Prefab } from 'cc';
import { incomePerSecond } from '../../rules/systems/income';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { amount, rate, words } from '../text/words';
import { StateView, type Triggers } from './StateView';

const { ccclass, property } = _decorator;

/** The top bar: gold, income and the way to the settings. */
@ccclass('HUD')
export class HUD extends StateView {
  @property(Label) private goldLabel: Label = null!;
  @property(Label) private incomeLabel: Label = null!;
  @property(GameButton) private purseButton: GameButton = null!;
  @property(GameButton) private settingsButton: GameButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on the purse' }) private incomePopup: Prefab = null!;
  @property({ type: Prefab, tooltip: 'Opens on the settings button' }) private settingsPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['GoldChanged', 'BattleStarted', 'StatsChanged'];

  protected onLoad(): void {
    this.purseButton.onPress(() => openPopup(this.incomePopup));
    this.settingsButton.onPress(() => openPopup(this.settingsPopup));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    this.goldLabel.string = amount(state.gold);
    this.incomeLabel.string = words('gold.per_second', { amount: rate(incomePerSecond(GlobalThis.game)) });
  }
}
