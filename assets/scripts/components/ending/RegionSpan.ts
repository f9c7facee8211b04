import { _decorator, Component, Label, ProgressBar } from 'cc';
import { REGION_IDS, type RegionId } from '../../data/regions';
import { dropdown } from '../shell/dropdown';
import { spanWords } from './spanWords';

const { ccclass, property } = _decorator;

/** How long one region took, as a share of the longest. */
@ccclass('RegionSpan')
export class RegionSpan extends Component {
  @property({ type: dropdown(REGION_IDS), tooltip: 'Whose time it shows. The name is set apart from this' })
  private region: RegionId = REGION_IDS[0];
  @property(ProgressBar) private bar: ProgressBar = null!;
  @property(Label) private timeLabel: Label = null!;

  /** `spans` are those of every region, from east to west. */
  show(spans: readonly number[]): void {
    const ms = spans[REGION_IDS.indexOf(this.region)];
    this.bar.progress = ms / Math.max(...spans, 1);
    this.timeLabel.string = spanWords(ms);
  }
}
