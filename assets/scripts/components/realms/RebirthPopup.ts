import { _decorator, Label, Node, Prefab } from 'cc';
import { BOON_IDS } from '../../data/boons';
import { meritInHand, meritOnRebirth, meritStage } from '../../rules/realms/rebirth';
import { LAST_STAGE } from '../../rules/road/stages';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { BoonRow } from './BoonRow';

const { ccclass, property } = _decorator;

const CONFIRM_SECONDS = 4;

function gainWords(merit: number): string {
  if (merit > 0) return words('rebirth.gain', { merit: amount(merit) });
  const stage = meritStage(GlobalThis.state);
  return stage > LAST_STAGE ? words('rebirth.spent') : words('rebirth.later', { stage: stageWords(stage) });
}

/** Shows the gain first, and takes two taps. Below it are the boons that merit buys. */
@ccclass('RebirthPopup')
export class RebirthPopup extends StateView {
  @property(Label) private gainLabel: Label = null!;
  @property(Label) private meritLabel: Label = null!;
  @property(TextButton) private rebirthButton: TextButton = null!;
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(Node) private list: Node = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BattleWon'];
  private rows: BoonRow[] = [];
  private confirming = false;

  protected onLoad(): void {
    this.rows = BOON_IDS.map(() => spawn(this.rowPrefab, BoonRow, this.list));
    this.rebirthButton.onPress(() => this.press());
  }

  protected onEnable(): void {
    this.confirming = false;
    super.onEnable();
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const merit = meritOnRebirth(state);
    const caption = words(this.confirming ? 'rebirth.confirm.title' : 'feature.rebirth.name');
    this.gainLabel.string = gainWords(merit);
    this.meritLabel.string = words('rebirth.merit', { merit: amount(meritInHand(state)) });
    this.rebirthButton.show(caption, merit > 0 ? 'red' : 'disabled');
    BOON_IDS.forEach((boon, index) => this.rows[index].show(boon));
  }

  private press(): void {
    const merit = meritOnRebirth(GlobalThis.state);
    if (merit > 0 && !this.confirming) return this.setConfirming(true);
    this.setConfirming(false);
    if (!GlobalThis.dispatch({ type: 'Rebirth' })) toast('reward', 'toast.reborn', { merit: amount(merit) });
  }

  private setConfirming(confirming: boolean): void {
    this.confirming = confirming;
    this.unscheduleAllCallbacks();
    if (confirming) this.scheduleOnce(() => this.setConfirming(false), CONFIRM_SECONDS);
    this.redraw();
  }
}
