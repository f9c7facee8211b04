import { _decorator } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView } from '../shell/StateView';
import { StatisticRow } from './StatisticRow';

const { ccclass, property } = _decorator;

@ccclass('StatisticsPage')
export class StatisticsPage extends StateView {
  @property({ type: [StatisticRow], tooltip: 'In any order: each names its total' }) private rows: StatisticRow[] = [];

  protected readonly showsTime = true;

  protected redraw(): void {
    for (const row of this.rows) row.show(GlobalThis.state);
  }
}
