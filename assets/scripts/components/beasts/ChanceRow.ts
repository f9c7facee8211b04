import { _decorator, Component, Label, ProgressBar } from 'cc';
import { hue } from '../shell/colours';
import type { ChanceLine } from './chanceLines';

const { ccclass, property } = _decorator;

/** One thing that a young one may be or have, and how likely that is. */
@ccclass('ChanceRow')
export class ChanceRow extends Component {
  @property({ type: Label, tooltip: 'The species or the trait' }) private nameLabel: Label = null!;
  @property({ type: ProgressBar, tooltip: 'The chance, out of 100' }) private bar: ProgressBar = null!;
  @property({ type: Label, tooltip: 'The same in figures' }) private percentLabel: Label = null!;

  show({ name, percent, isBred }: ChanceLine): void {
    this.nameLabel.string = name;
    this.nameLabel.color = hue(isBred ? 'red' : 'ink');
    this.bar.progress = percent / 100;
    this.percentLabel.string = `${String(Number(percent.toFixed(1)))}%`;
  }
}
