import { _decorator, Component, Label } from 'cc';
import { STAGES } from '../../data/tuning';
import { stageAt, stageId } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass, property } = _decorator;

/** Chooses among the cleared stages, one chapter at a time. */
@ccclass('SweepPicker')
export class SweepPicker extends Component {
  @property(Label) private chapterLabel: Label = null!;
  @property(GameButton) private previousButton: GameButton = null!;
  @property(GameButton) private nextButton: GameButton = null!;
  @property({ type: [TextButton], tooltip: 'One for each stage of a chapter, filled in order' })
  private stageButtons: TextButton[] = [];

  show(chosen: number, choose: (id: number) => void): void {
    const { highestStage } = GlobalThis.state.road;
    const { chapter, level } = stageAt(chosen);
    const turnTo = (other: number): void => choose(Math.min(stageId(other, STAGES.perChapter), highestStage));
    this.chapterLabel.string = words(`level.${level.id}.name`);
    this.previousButton.node.active = chapter > 1;
    this.nextButton.node.active = chapter < stageAt(highestStage).chapter;
    this.previousButton.onPress(() => turnTo(chapter - 1));
    this.nextButton.onPress(() => turnTo(chapter + 1));

    this.stageButtons.forEach((button, index) => {
      const { id, boss, place } = stageAt(stageId(chapter, index + 1));
      const look = id > highestStage ? 'disabled' : 'paper';
      button.show(boss ? words('sweep.boss') : String(place), id === chosen ? 'jade' : look);
      button.onPress(() => (id > highestStage ? toast('info', 'refusal.not_cleared') : choose(id)));
    });
  }
}
