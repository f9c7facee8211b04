import { _decorator, Component, Label } from 'cc';
import { SUMMARY_LINES, type SummaryLine } from '../../data/saves';
import type { Save } from '../../rules';
import { dropdown } from '../shell/dropdown';
import { summaryOf } from './summary';

const { ccclass, property } = _decorator;

/** One fact about the present game, beside the same about the one that would replace it. */
@ccclass('SummaryRow')
export class SummaryRow extends Component {
  @property({ type: dropdown(SUMMARY_LINES), tooltip: 'What it compares. The caption is set apart from this' })
  private line: SummaryLine = 'stage';
  @property(Label) private presentLabel: Label = null!;
  @property(Label) private incomingLabel: Label = null!;

  show(present: Save | undefined, incoming: Save): void {
    this.presentLabel.string = present ? summaryOf(present)[this.line] : '-';
    this.incomingLabel.string = summaryOf(incoming)[this.line];
  }
}
