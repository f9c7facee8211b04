import { _decorator, Component, Label } from 'cc';
import { TOTAL_IDS, type TotalId } from '../../data/totals';
import type { GameState } from '../../rules';
import { dropdown } from '../shell/dropdown';
import { amount, duration } from '../text/words';

const { ccclass, property } = _decorator;

/** One of the running totals. */
@ccclass('StatisticRow')
export class StatisticRow extends Component {
  @property({ type: dropdown(['time', ...TOTAL_IDS]), tooltip: 'What it counts. The caption is set apart from this' })
  private total: TotalId | 'time' = 'time';
  @property(Label) private valueLabel: Label = null!;

  show({ now, totals }: GameState): void {
    this.valueLabel.string = this.total === 'time' ? duration(now) : amount(totals[this.total]);
  }
}
