import { _decorator, Label } from 'cc';
import { stacks } from '../../data/base/stacks';
import { SIGN_IN_BONUS_PERCENT } from '../../data/daily/days';
import { tally } from '../../rules/systems/away';
import { bestBoss } from '../../rules/systems/daily';
import { CHORE_IDS, type RoundReport } from '../../rules/systems/round';
import { kneeOf } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { ItemChanges } from '../economy/ItemChanges';
import { signed } from '../economy/signed';
import { StateView } from '../shell/StateView';
import { stageWords, words } from '../text/words';

const { ccclass, property } = _decorator;

function showLine(label: Label, text: string, isShown: boolean): void {
  label.string = text;
  if (label.node.parent) label.node.parent.active = isShown;
}

/** Lists what a round did, and all that it brought. */
@ccclass('RoundPopup')
export class RoundPopup extends StateView {
  @property({ type: [Label], tooltip: 'A line for each of CHORE_IDS' }) private choreLabels: Label[] = [];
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
    const { done, items, gold, exp, levels } = this.report;
    const values = { percent: SIGN_IN_BONUS_PERCENT, stage: stageWords(bestBoss(state)), level: kneeOf(game) };
    CHORE_IDS.forEach((id, index) => {
      const count = done[id] ?? 0;
      showLine(this.choreLabels[index], words(`round.${id}`, { ...values, count }), count > 0);
    });
    showLine(this.gold, signed(gold), gold > 0);
    showLine(this.exp, signed(exp), exp > 0);
    showLine(this.levels, signed(levels), levels > 0);
    this.gained.show(stacks(tally(items)));
  }
}
