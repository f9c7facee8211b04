import { _decorator, Component, Label, Node } from 'cc';
import { TRIAL_MARKS, TRIAL_SCORE } from '../../data/dayTrial';
import { marksFor, marksPaid, type Attempt } from '../../rules/systems/dayTrial';
import { GlobalThis } from '../../state/GlobalThis';
import { PrizeView } from '../daily/PrizeView';
import { hue } from '../shell/colours';
import { words } from '../text/words';
import { dateWords, outcomeWords } from './words';

const { ccclass, property } = _decorator;

/** What the party on trial scores, beside the player's bests, and the day's marks with their prizes. */
@ccclass('ScoreCard')
export class ScoreCard extends Component {
  @property(Label) private scoreLabel: Label = null!;
  @property(Label) private outcomeLabel: Label = null!;
  @property(Label) private bestLabel: Label = null!;
  @property(Label) private recordLabel: Label = null!;
  @property({ type: [Label], tooltip: 'In the order of TRIAL_MARKS' }) private markLabels: Label[] = [];
  @property([PrizeView]) private prizes: PrizeView[] = [];
  @property([Node]) private ticks: Node[] = [];

  show(tried: Attempt, best: Attempt | undefined): void {
    const { state } = GlobalThis;
    const { record } = state.dayTrial;
    this.scoreLabel.string = String(tried.score);
    this.scoreLabel.color = hue(tried.score < TRIAL_SCORE.win ? 'red' : 'jade');
    this.outcomeLabel.string = outcomeWords(tried);
    this.bestLabel.string = best ? words('day_trial.best', { score: best.score }) : words('day_trial.no_best');
    this.recordLabel.string = record
      ? words('day_trial.record', { score: record.score, date: dateWords(record.day) })
      : words('day_trial.no_record');
    TRIAL_MARKS.forEach(({ score, prize }, index) => {
      const isPaid = index < marksPaid(state);
      this.markLabels[index].string = words(index === 0 ? 'day_trial.mark.first' : 'day_trial.mark', { score });
      this.markLabels[index].color = hue(index < marksFor(tried.score) ? 'jade' : 'muted');
      this.prizes[index].show(prize, isPaid);
      this.ticks[index].active = isPaid;
    });
  }
}
