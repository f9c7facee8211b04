import { _decorator, Label } from 'cc';
import { trackedQuest } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { travelTo } from '../shell/scenes';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { chapterWords, goalWords } from './words';

const { ccclass, property } = _decorator;

/** Where the party is, and what it is after. */
@ccclass('StoryHud')
export class StoryHud extends StateView {
  @property(Label) private placeLabel: Label = null!;
  @property(Label) private questLabel: Label = null!;
  @property(Label) private goalLabel: Label = null!;
  @property(GameButton) private backButton: GameButton = null!;
  @property(GameButton) private menuButton: GameButton = null!;
  @property(GameButton) private journalButton: GameButton = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];

  protected onLoad(): void {
    this.backButton.onPress(() => travelTo('Main'));
    for (const button of [this.menuButton, this.journalButton])
      button.onPress(() => GlobalThis.dispatch({ type: 'OpenStoryMenu' }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const quest = trackedQuest(state);
    this.placeLabel.string = words(`place.${state.story.place}.name`);
    this.questLabel.string = quest ? words(`quest.${quest}.name`) : chapterWords(state.story);
    this.goalLabel.string = goalWords(state, quest);
  }
}
