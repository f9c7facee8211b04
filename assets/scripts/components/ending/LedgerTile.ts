import { _decorator, Component, Label } from 'cc';
import type { TextKey } from '../../data/text';
import { words } from '../text/words';
import { inFull } from './taleWords';

const { ccclass, property } = _decorator;

/** One figure of the journey, over what it counts. */
@ccclass('LedgerTile')
export class LedgerTile extends Component {
  @property(Label) private valueLabel: Label = null!;
  @property(Label) private captionLabel: Label = null!;

  show(caption: TextKey, value: number): void {
    this.valueLabel.string = inFull(value);
    this.captionLabel.string = words(caption);
  }
}
