import { _decorator, Label, Node } from 'cc';
import { TRIAL_MARKS } from '../../data/dayTrial';
import { marksFor, marksPaid } from '../../rules/systems/dayTrial';
import { GlobalThis } from '../../state/GlobalThis';
import { PrizeCard } from '../daily/PrizeCard';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** One of the day's marks, and its prize. It lights up when the party on trial would earn it. */
@ccclass('MarkCard')
export class MarkCard extends PrizeCard {
  @property(Label) private goalLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown once the prize is paid' }) private tick: Node = null!;

  show(index: number, triedScore: number): void {
    const { score, prize } = TRIAL_MARKS[index];
    const isPaid = index < marksPaid(GlobalThis.state);
    const unpaid = index < marksFor(triedScore) ? 'due' : 'ahead';
    this.goalLabel.string = words(index === 0 ? 'day_trial.mark.first' : 'day_trial.mark', { score });
    this.tick.active = isPaid;
    this.showPrize(prize, isPaid ? 'paid' : unpaid);
  }
}
