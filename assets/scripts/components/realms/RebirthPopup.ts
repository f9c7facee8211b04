import { _decorator, Label, Node, Prefab } from 'cc';
import { BOON_IDS } from '../../data/boons';
import { FEATURES } from '../../data/features';
import { hasWork, LAST_STAGE } from '../../rules/core';
import { earningsOf, previewMerit, waitMs } from '../../rules/engine';
import { keptLevel, meritInHand, meritLeft, meritOnRebirth, rebirthRefusal } from '../../rules/systems/realms';
import { retrainingCost } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { changeWords } from '../text/changes';
import { setProse } from '../text/prose';
import { waitWords } from '../text/waits';
import { amount, price, stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { BoonRow } from './BoonRow';

const { ccclass, property } = _decorator;

/** The merit of going on is shown for so many stages: about two days' worth. */
const STAGES_AHEAD = 30;

function gainWords(): string {
  const { state } = GlobalThis;
  return rebirthRefusal(state)
    ? words('rebirth.later', { stage: stageWords(FEATURES.rebirth.opensAtStage) })
    : words('rebirth.gain', { merit: amount(meritOnRebirth(state)) });
}

function worthWords(): string {
  const { game, state } = GlobalThis;
  const changes = changeWords(previewMerit(game, meritOnRebirth(state)));
  return changes ? words('rebirth.worth', { changes }) : words('rebirth.no_worth');
}

function shareWords(): string {
  const { state } = GlobalThis;
  const { reached } = state.road;
  const share = words('rebirth.share', { left: amount(meritLeft(state, reached)) });
  const ahead = Math.min(reached + STAGES_AHEAD, LAST_STAGE);
  if (ahead === reached) return share;
  return `${share}\n${words('rebirth.further', { stage: stageWords(ahead), merit: amount(meritOnRebirth(state, ahead)) })}`;
}

/** The training as well as the purse. */
function priceWords(): string {
  const { game, state } = GlobalThis;
  const level = keptLevel(game);
  const gold = state.gold + retrainingCost(game, level);
  return words('rebirth.price', { level, gold: price(gold), time: waitWords(waitMs(earningsOf(game), gold)) });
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

/** One that comes too soon is refused, which says why. */
function offerRebirth(): void {
  if (rebirthRefusal(GlobalThis.state)) beReborn();
  else ask({ title: 'rebirth.ask.title', loss: lossWords, yes: 'rebirth.ask.yes', act: beReborn });
}

/** Shows what a rebirth would gain and cost, now and a little later. Below that are the boons that merit buys. */
@ccclass('RebirthPopup')
export class RebirthPopup extends StateView {
  @property({ type: Label, tooltip: 'The merit that a rebirth would bring' }) private gainLabel: Label = null!;
  @property({ type: Label, tooltip: 'What that merit would buy' }) private worthLabel: Label = null!;
  @property({ type: Label, tooltip: 'The merit that is left, and what going on would bring' })
  private shareLabel: Label = null!;
  @property({ type: Label, tooltip: 'What would be lost' }) private priceLabel: Label = null!;
  @property({ type: Label, tooltip: 'The merit in hand' }) private meritLabel: Label = null!;
  @property(TextButton) private rebirthButton: TextButton = null!;
  @property(TextButton) private spendButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'A BoonRow, made in the list for each boon' }) private rowPrefab: Prefab = null!;
  @property(Node) private list: Node = null!;

  protected readonly triggers: Triggers = ['StatsChanged'];
  private rows: BoonRow[] = [];
  private weighedMerit = 0;

  protected onLoad(): void {
    this.rows = BOON_IDS.map(() => spawn(this.rowPrefab, BoonRow, this.list));
    this.rebirthButton.onPress(offerRebirth);
    this.spendButton.onPress(() => GlobalThis.dispatch({ type: 'SpendMerit' }));
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', this.drawOffer, this);
  }

  protected redraw(): void {
    this.drawWorth();
    this.drawOffer();
    this.meritLabel.string = words('rebirth.merit', { merit: amount(meritInHand(GlobalThis.state)) });
    this.spendButton.show(words('rebirth.spend'), hasWork(GlobalThis.game, 'rebirth') ? 'jade' : 'disabled');
    BOON_IDS.forEach((boon, index) => this.rows[index].show(boon));
  }

  private drawWorth(): void {
    this.weighedMerit = meritOnRebirth(GlobalThis.state);
    setProse(this.worthLabel, worthWords());
  }

  private drawOffer(): void {
    // Weighing it copies the game, and most wins leave the merit as it was.
    if (meritOnRebirth(GlobalThis.state) !== this.weighedMerit) this.drawWorth();
    this.gainLabel.string = gainWords();
    setProse(this.shareLabel, shareWords());
    setProse(this.priceLabel, priceWords());
    this.rebirthButton.show(words('feature.rebirth.name'), rebirthRefusal(GlobalThis.state) ? 'disabled' : 'red');
  }
}
