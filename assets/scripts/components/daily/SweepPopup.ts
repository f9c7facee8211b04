import { _decorator, Label, Node, Sprite } from 'cc';
import { SWEEP } from '../../data/daily/sweep';
import { coreOf, stageAt } from '../../rules/core';
import { areTicketsFull, bestBoss, nextTicketMs, perTicket, ticketsHeld, type Haul } from '../../rules/systems/daily';
import { aidPrice, aidsHeld } from '../../rules/systems/realms';
import { stageGold } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { ButtonValue } from '../controls/ButtonValue';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { amount, countdown, stageWords, words } from '../text/words';
import { SweepHaul } from './SweepHaul';
import { SweepPicker } from './SweepPicker';

const { ccclass, property } = _decorator;

/** Spends tickets on a cleared stage. It opens on the best boss. */
@ccclass('SweepPopup')
export class SweepPopup extends StateView {
  @property(SweepPicker) private picker: SweepPicker = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private stageLabel: Label = null!;
  @property({ type: Label, tooltip: 'What one ticket pays' }) private paysLabel: Label = null!;
  @property(Label) private coreLabel: Label = null!;
  @property({ type: Node, tooltip: 'Counts the cores towards the next refining. Hidden when none is left to do' })
  private needRow: Node = null!;
  @property(Sprite) private needIcon: Sprite = null!;
  @property(Label) private needLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Picks the best boss. Hidden while a boss is picked' })
  private findButton: TextButton = null!;
  @property(Sprite) private ticketIcon: Sprite = null!;
  @property(Label) private ticketsLabel: Label = null!;
  @property({ type: Label, tooltip: 'Counts down to the next ticket' }) private nextLabel: Label = null!;
  @property({ type: [ButtonValue], tooltip: 'Each spends its value in tickets' }) private batches: ButtonValue[] = [];
  @property({ type: TextButton, tooltip: 'Spends every ticket' }) private allButton: TextButton = null!;
  @property(SweepHaul) private haulView: SweepHaul = null!;

  protected readonly triggers: Triggers = ['BattleStarted'];
  private stage = 1;
  private haul: Haul | undefined;

  protected onLoad(): void {
    for (const { button, value } of this.batches) button.onPress(() => this.sweep(value));
    this.allButton.onPress(() => this.sweep(ticketsHeld(GlobalThis.state)));
    this.findButton.onPress(() => this.choose(bestBoss(GlobalThis.state)));
  }

  protected onEnable(): void {
    this.stage = bestBoss(GlobalThis.state);
    this.haul = undefined;
    super.onEnable();
  }

  protected listen(): void {
    GlobalThis.on('Ticked', this.drawTickets, this);
    GlobalThis.on('Swept', this.showHaul, this);
  }

  protected redraw(): void {
    this.picker.show(this.stage, (id) => this.choose(id));
    this.drawPay();
    this.drawNeed();
    this.ticketIcon.spriteFrame = pictures.medal('ticket');
    this.drawTickets();
    this.haulView.show(this.haul);
  }

  private drawPay(): void {
    const stage = stageAt(this.stage);
    const [wins, cores] = [SWEEP.winsPerTicket, SWEEP.coresPerTicket].map((each) => perTicket(GlobalThis.game, each));
    const gold = amount(stageGold(GlobalThis.game, stage) * wins);
    const core = `${words(`item.${coreOf(stage)}.name`)} ×${String(cores)}`;
    this.portrait.spriteFrame = pictures.enemyPortrait(stage.level.region, stage.enemy);
    this.stageLabel.string = `${stageWords(stage.id)} · ${words(`enemy.${stage.enemy}.name`)}`;
    setProse(this.paysLabel, words('sweep.pays', { wins, gold }));
    this.coreLabel.string = words(stage.boss ? 'sweep.core' : 'sweep.no_core', { core });
  }

  private drawNeed(): void {
    const { state } = GlobalThis;
    const needed = aidPrice(state, 'cores');
    this.needRow.active = needed !== undefined;
    if (needed === undefined) return;
    const boss = bestBoss(state);
    this.needIcon.spriteFrame = pictures.item(coreOf(stageAt(boss)));
    setProse(this.needLabel, words('sweep.need', { held: amount(aidsHeld(state, 'cores')), needed }));
    this.findButton.node.active = !stageAt(this.stage).boss;
    this.findButton.show(words('sweep.find'));
  }

  private drawTickets(): void {
    const { state } = GlobalThis;
    const held = ticketsHeld(state);
    this.ticketsLabel.string = words('sweep.tickets', { held, most: SWEEP.mostTickets });
    this.nextLabel.string = words(areTicketsFull(state) ? 'sweep.full' : 'sweep.next', {
      time: countdown(nextTicketMs(state)),
    });
    for (const { button, value: count } of this.batches) {
      button.show(words('sweep.times', { count }), held >= count ? 'jade' : 'disabled');
    }
    this.allButton.show(words('sweep.all', { count: held }), held > 0 ? 'red' : 'disabled');
  }

  private choose(stage: number): void {
    this.stage = stage;
    this.redraw();
  }

  private sweep(tickets: number): void {
    GlobalThis.dispatch({ type: 'Sweep', stage: this.stage, tickets });
  }

  private showHaul({ haul }: { haul: Haul }): void {
    this.haul = haul;
    this.redraw();
  }
}
