import { _decorator, Component, Label } from 'cc';
import type { TextValues } from '../../data/text';
import { CHORE_IDS, type ChoreId, type RoundReport } from '../../rules/systems/round';
import { dropdown } from '../shell/dropdown';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** What a round did of one chore. It is hidden if there was nothing to do. */
@ccclass('ChoreLine')
export class ChoreLine extends Component {
  @property({ type: dropdown(CHORE_IDS), tooltip: 'Its words and its count follow from this' })
  private chore: ChoreId = 'sign_in';
  @property(Label) private label: Label = null!;

  show({ done }: RoundReport, values: TextValues): void {
    const count = done[this.chore] ?? 0;
    this.node.active = count > 0;
    this.label.string = words(`round.${this.chore}`, { ...values, count });
  }
}
