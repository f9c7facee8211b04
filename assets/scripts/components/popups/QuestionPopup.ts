import { _decorator, Label } from 'cc';
import { TextButton } from '../controls/TextButton';
import type { Question } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** Says what will be lost, and asks. Open it with `ask`. */
@ccclass('QuestionPopup')
export class QuestionPopup extends StateView {
  @property(Label) private titleLabel: Label = null!;
  @property(Label) private lossLabel: Label = null!;
  @property(TextButton) private noButton: TextButton = null!;
  @property(TextButton) private yesButton: TextButton = null!;

  declare question: Question;
  protected readonly triggers: Triggers = ['GoldChanged', 'BattleWon'];

  protected onLoad(): void {
    this.noButton.onPress(() => (this.node.active = false));
    this.yesButton.onPress(() => {
      this.node.active = false;
      this.question.act();
    });
  }

  protected redraw(): void {
    const { title, loss, yes } = this.question;
    this.titleLabel.string = words(title);
    setProse(this.lossLabel, loss());
    this.noButton.show(words('question.no'));
    this.yesButton.show(words(yes), 'red');
  }
}
