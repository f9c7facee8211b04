import { _decorator, Label, Node, Prefab } from 'cc';
import { BOON_IDS } from '../../data/boons';
import { LAST_STAGE } from '../../rules/core';
import { meritInHand, meritOnRebirth, meritStage } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { BoonRow } from './BoonRow';

const { ccclass, property } = _decorator;

function gainWords(merit: number): string {
  if (merit > 0) return words('rebirth.gain', { merit: amount(merit) });
  const stage = meritStage(GlobalThis.state);
  return stage > LAST_STAGE ? words('rebirth.spent') : words('rebirth.later', { stage: stageWords(stage) });
}

function lossWords(): string {
  const { state } = GlobalThis;
  return words('rebirth.ask.loss', {
    stage: stageWords(state.road.stage),
    gold: amount(state.gold),
    merit: amount(meritOnRebirth(state)),
  });
}

function beReborn(): void {
  const merit = meritOnRebirth(GlobalThis.state);
  if (!GlobalThis.dispatch({ type: 'Rebirth' })) toast('reward', 'toast.reborn', { merit: amount(merit) });
}

/** A rebirth that would earn nothing is refused, which says why. */
function offerRebirth(): void {
  if (meritOnRebirth(GlobalThis.state) === 0) beReborn();
  else ask({ title: 'rebirth.ask.title', loss: lossWords, yes: 'rebirth.ask.yes', act: beReborn });
}

/** Shows the gain first. Below it are the boons that merit buys. */
@ccclass('RebirthPopup')
export class RebirthPopup extends StateView {
  @property(Label) private gainLabel: Label = null!;
  @property(Label) private meritLabel: Label = null!;
  @property(TextButton) private rebirthButton: TextButton = null!;
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(Node) private list: Node = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BattleWon'];
  private rows: BoonRow[] = [];

  protected onLoad(): void {
    this.rows = BOON_IDS.map(() => spawn(this.rowPrefab, BoonRow, this.list));
    this.rebirthButton.onPress(offerRebirth);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const merit = meritOnRebirth(state);
    this.gainLabel.string = gainWords(merit);
    this.meritLabel.string = words('rebirth.merit', { merit: amount(meritInHand(state)) });
    this.rebirthButton.show(words('feature.rebirth.name'), merit > 0 ? 'red' : 'disabled');
    BOON_IDS.forEach((boon, index) => this.rows[index].show(boon));
  }
}
