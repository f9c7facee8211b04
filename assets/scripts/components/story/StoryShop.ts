import { _decorator, Label, Sprite } from 'cc';
import { STORY } from '../../data/story/tuning';
import { shopkeeperOf } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { PageTab } from '../controls/PageTab';
import { TextButton } from '../controls/TextButton';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { portraitOf } from './looks';

const { ccclass, property } = _decorator;

@ccclass('StoryShop')
export class StoryShop extends StateView {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private keeperLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;
  @property({ type: [PageTab], tooltip: 'Remedies, arms and selling' }) private tabs: PageTab[] = [];
  @property(TextButton) private leaveButton: TextButton = null!;

  protected onLoad(): void {
    this.leaveButton.onPress(() => GlobalThis.dispatch({ type: 'ResumeStory' }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const keeper = shopkeeperOf(state.story);
    if (keeper) {
      this.portrait.spriteFrame = portraitOf(keeper);
      this.keeperLabel.string = words(`speaker.${keeper}`);
    }
    this.noteLabel.string = words('story.shop.note', { most: STORY.mostRemedies });
    PageTab.draw(this.tabs);
    this.leaveButton.show(words('story.shop.leave'), 'red');
  }
}
