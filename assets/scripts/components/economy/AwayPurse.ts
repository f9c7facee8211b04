import { _decorator, Component, Label, Node } from 'cc';
import { purseChange, type AwayReport } from '../../rules/systems/away';
import { amount, words } from '../text/words';
import { signed } from './signed';

const { ccclass, property } = _decorator;

/** How an absence changed the purse, over the rows that add up to it. */
@ccclass('AwayPurse')
export class AwayPurse extends Component {
  @property(Label) private caption: Label = null!;
  @property(Label) private total: Label = null!;
  @property({ type: Label, tooltip: 'Gold from income' }) private passive: Label = null!;
  @property({ type: Label, tooltip: 'Gold from fights' }) private battle: Label = null!;
  @property({ type: Node, tooltip: 'Hidden if nothing was sold' }) private soldRow: Node = null!;
  @property(Label) private soldCaption: Label = null!;
  @property({ type: Label, tooltip: 'Gold from selling' }) private sold: Label = null!;
  @property({ type: Node, tooltip: 'Hidden if auto-train spent nothing' }) private trainingRow: Node = null!;
  @property(Label) private trainingCaption: Label = null!;
  @property({ type: Label, tooltip: 'Gold that auto-train spent' }) private training: Label = null!;

  show(report: AwayReport): void {
    this.caption.string = words(report.isPartial && report.levelsTrained > 0 ? 'away.earned' : 'away.purse');
    this.total.string = words('gold.amount', { amount: signed(purseChange(report)) });
    this.passive.string = signed(report.passiveGold);
    this.battle.string = signed(report.battleGold);
    this.soldRow.active = report.sold > 0;
    this.soldCaption.string = words('away.sold', { count: amount(report.sold) });
    this.sold.string = signed(report.saleGold);
    this.trainingRow.active = report.trainingGold > 0;
    this.trainingCaption.string = words('away.training', { count: amount(report.levelsTrained) });
    this.training.string = signed(-report.trainingGold);
  }
}
