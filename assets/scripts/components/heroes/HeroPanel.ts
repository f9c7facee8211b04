import { _decorator, Label, Node, Prefab } from 'cc';
import { BATTLE } from '../../data/tuning';
import { isOpen } from '../../rules/core';
import { awaitedCompanions } from '../../rules/party';
import { heroBonusPercent } from '../../rules/systems/income';
import { quoteParty, TRAIN_AMOUNTS } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { nextOf } from '../controls/nextOf';
import { TextButton } from '../controls/TextButton';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { TrainingRow } from './TrainingRow';

const { ccclass, property } = _decorator;

/** Training: a row for each slot of the party, bought by 1, by 10, or by as many as the gold covers. */
@ccclass('HeroPanel')
export class HeroPanel extends StateView {
  @property({ type: Prefab, tooltip: 'A TrainingRow, made for each place in the party' })
  private rowPrefab: Prefab = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Node, tooltip: 'In the list. The rows go above it' }) private footer: Node = null!;
  @property({ type: Label, tooltip: 'What the heroes add to the income' }) private bonusLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Hidden until auto-train opens' }) private autoButton: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Steps through how many levels a tap buys' })
  private amountButton: TextButton = null!;
  @property(TextButton) private trainAllButton: TextButton = null!;

  protected readonly triggers: Triggers = ['StatsChanged'];
  private readonly rows: TrainingRow[] = [];

  protected onLoad(): void {
    for (let slot = 0; slot < BATTLE.partySize; slot++) {
      this.rows.push(spawn(this.rowPrefab, TrainingRow, this.list));
    }
    this.footer.setSiblingIndex(this.list.children.length - 1);
    this.autoButton.onPress(() => GlobalThis.dispatch({ type: 'SetAutoTrain', on: !GlobalThis.state.autoTrain }));
    this.amountButton.onPress(() => this.nextAmount());
    this.trainAllButton.onPress(() =>
      GlobalThis.dispatch({ type: 'TrainParty', amount: GlobalThis.settings.trainAmount }),
    );
  }

  protected listen(): void {
    GlobalThis.on('GoldChanged', this.drawPrices, this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { party } = state;
    const amount = GlobalThis.settings.trainAmount;
    const awaited = awaitedCompanions(state);
    this.rows.forEach((row, slot) => {
      if (slot < party.length) row.show(party[slot]);
      else row.showAwaited(awaited[slot - party.length]);
    });
    this.bonusLabel.string = words('train.bonus', { percent: heroBonusPercent(party) });
    this.amountButton.show(amount === 'max' ? words('train.amount.max') : words('train.amount', { amount }));
    this.autoButton.node.active = isOpen(state, 'auto_train');
    this.autoButton.show(
      words(state.autoTrain ? 'train.auto.on' : 'train.auto.off'),
      state.autoTrain ? 'jade' : 'paper',
    );
    this.drawPrices();
  }

  private drawPrices(): void {
    const { state, settings } = GlobalThis;
    state.party.forEach((hero, slot) => this.rows[slot].showPrice(hero, settings.trainAmount));
    const { refusal } = quoteParty(GlobalThis.game, 1);
    this.trainAllButton.show(words('train.all.title'), refusal ? 'disabled' : 'red');
  }

  private nextAmount(): void {
    GlobalThis.changeSettings({ trainAmount: nextOf(TRAIN_AMOUNTS, GlobalThis.settings.trainAmount) });
  }
}
