import { _decorator, Label } from 'cc';
import { TOTAL_IDS } from '../../data/totals';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView } from '../shell/StateView';
import { amount, duration } from '../text/words';

const { ccclass, property } = _decorator;

@ccclass('StatisticsPage')
export class StatisticsPage extends StateView {
  @property(Label) private timeLabel: Label = null!;
  @property({ type: [Label], tooltip: 'In the order of TOTAL_IDS' }) private totalLabels: Label[] = [];

  protected readonly showsTime = true;

  protected redraw(): void {
    const { now, totals } = GlobalThis.state;
    this.timeLabel.string = duration(now);
    TOTAL_IDS.forEach((id, index) => (this.totalLabels[index].string = amount(totals[id])));
  }
}
