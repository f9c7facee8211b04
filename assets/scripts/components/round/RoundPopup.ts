import { _decorator, Label } from 'cc';
import { stacks } from '../../data/base/stacks';
import { SIGN_IN_BONUS_PERCENT } from '../../data/daily/days';
import { tally } from '../../rules/systems/away';
import { bestBoss } from '../../rules/systems/daily';
import type { RoundReport } from '../../rules/systems/round';
import { kneeOf } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { ItemChanges } from '../economy/ItemChanges';
import { signed } from '../economy/signed';
import { StateView } from '../shell/StateView';
import { stageWords } from '../text/words';
import { ChoreLine } from './ChoreLine';

const { ccclass, property } = _decorator;

/** Its parent is the row, which is hidden when nothing was gained. */
function showGain(label: Label, gain: number): void {
  label.string = signed(gain);
  if (label.node.parent) label.node.parent.active = gain > 0;
}

/** Lists what a round did, and all that it brought. */
@ccclass('RoundPopup')
export class RoundPopup extends StateView {
  @property({ type: [ChoreLine], tooltip: 'In any order: each names its chore' }) private chores: ChoreLine[] = [];
  @property(Label) private gold: Label = null!;
  @property(Label) private exp: Label = null!;
  @property(Label) private levels: Label = null!;
  @property(ItemChanges) private gained: ItemChanges = null!;

  private report: RoundReport = { done: {}, items: [], gold: 0, exp: 0, levels: 0 };

  tell(report: RoundReport): void {
    this.report = report;
  }

  protected redraw(): void {
    const { game, state } = GlobalThis;
    const { items, gold, exp, levels } = this.report;
    const values = { percent: SIGN_IN_BONUS_PERCENT, stage: stageWords(bestBoss(state)), level: kneeOf(game) };
    for (const line of this.chores) line.show(this.report, values);
    showGain(this.gold, gold);
    showGain(this.exp, exp);
    showGain(this.levels, levels);
    this.gained.show(stacks(tally(items)));
  }
}
