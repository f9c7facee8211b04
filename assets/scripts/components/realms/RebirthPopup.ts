import { _decorator, Label, Node, Prefab } from 'cc';
import { BOON_IDS } from '../../data/boons';
import { LAST_STAGE } from '../../rules/core';
import { earningsOf, waitMs } from '../../rules/engine';
import { meritInHand, meritOnRebirth, meritStage } from '../../rules/systems/realms';
import { retrainingCost } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { waitWords } from '../text/waits';
import { amount, price, stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { BoonRow } from './BoonRow';

const { ccclass, property } = _decorator;

function gainWords(merit: number): string {
  if (merit > 0) return words('rebirth.gain', { merit: amount(merit) });
  const stage = meritStage(GlobalThis.state);
  return stage > LAST_STAGE ? words('rebirth.spent') : words('rebirth.later', { stage: stageWords(stage) });
}

/** The training as well as the purse. */
function priceWords(): string {
  const { game, state } = GlobalThis;
  const gold = state.gold + retrainingCost(game);
  return words('rebirth.price', { gold: price(gold), time: waitWords(waitMs(earningsOf(game), gold)) });
}

function lossWords(): string {
  const { state } = GlobalThis;
  return words('rebirth.ask.loss', {
    stage: stageWords(state.road.stage),
    price: priceWords(),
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
  @property(Label) private priceLabel: Label = null!;
  @property(Label) private meritLabel: Label = null!;
  @property(TextButton) private rebirthButton: TextButton = null!;
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(Node) private list: Node = null!;

  protected readonly triggers: Triggers = ['StatsChanged'];
  private rows: BoonRow[] = [];

  protected onLoad(): void {
    this.rows = BOON_IDS.map(() => spawn(this.rowPrefab, BoonRow, this.list));
    this.rebirthButton.onPress(offerRebirth);
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', this.drawOffer, this);
  }

  protected redraw(): void {
    this.drawOffer();
    this.meritLabel.string = words('rebirth.merit', { merit: amount(meritInHand(GlobalThis.state)) });
    BOON_IDS.forEach((boon, index) => this.rows[index].show(boon));
  }

  private drawOffer(): void {
    const merit = meritOnRebirth(GlobalThis.state);
    this.gainLabel.string = gainWords(merit);
    setProse(this.priceLabel, `${priceWords()}\n${words('rebirth.when')}`);
    this.rebirthButton.show(words('feature.rebirth.name'), merit > 0 ? 'red' : 'disabled');
  }
}
