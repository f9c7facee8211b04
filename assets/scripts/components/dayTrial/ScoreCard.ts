import { _decorator, Component, Label } from 'cc';
import { TRIAL_SCORE } from '../../data/dayTrial';
import type { Attempt } from '../../rules/systems/dayTrial';
import { dateOf } from '../../state/dates';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { words } from '../text/words';
import { MarkCard } from './MarkCard';
import { outcomeWords } from './words';

const { ccclass, property } = _decorator;

/** What the party on trial scores, beside the player's bests, and the day's marks with their prizes. */
@ccclass('ScoreCard')
export class ScoreCard extends Component {
  @property(Label) private scoreLabel: Label = null!;
  @property(Label) private outcomeLabel: Label = null!;
  @property({ type: Label, tooltip: "Today's best" }) private bestLabel: Label = null!;
  @property({ type: Label, tooltip: 'The best of any day' }) private recordLabel: Label = null!;
  @property({ type: [MarkCard], tooltip: 'Filled in order, the lowest score first' }) private marks: MarkCard[] = [];

  show(tried: Attempt, best: Attempt | undefined): void {
    const { record } = GlobalThis.state.dayTrial;
    this.scoreLabel.string = String(tried.score);
    this.scoreLabel.color = hue(tried.score < TRIAL_SCORE.win ? 'red' : 'jade');
    this.outcomeLabel.string = outcomeWords(tried);
    this.bestLabel.string = best ? words('day_trial.best', { score: best.score }) : words('day_trial.no_best');
    this.recordLabel.string = record
      ? words('day_trial.record', { score: record.score, date: dateOf(record.day) })
      : words('day_trial.no_record');
    this.marks.forEach((mark, index) => mark.show(index, tried.score));
  }
}
