import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import { STORY } from '../../data/story/tuning';
import { shopkeeperOf, stockOf } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { portraitOf } from './looks';
import { RemedyRow } from './RemedyRow';

const { ccclass, property } = _decorator;

@ccclass('StoryShop')
export class StoryShop extends StateView {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private keeperLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;
  @property(Node) private list: Node = null!;
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(TextButton) private leaveButton: TextButton = null!;

  protected readonly triggers: Triggers = ['GoldChanged', 'ItemsChanged'];

  protected onLoad(): void {
    this.leaveButton.onPress(() => GlobalThis.dispatch({ type: 'ResumeStory' }));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const stock = stockOf(state);
    const keeper = shopkeeperOf(state.story);
    if (keeper) {
      this.portrait.spriteFrame = portraitOf(keeper);
      this.keeperLabel.string = words(`speaker.${keeper}`);
    }
    this.noteLabel.string = words('story.shop.note', { most: STORY.mostRemedies });
    rowsOf(this.list, this.rowPrefab, RemedyRow, stock.length).forEach((row, index) => row.show(stock[index]));
    this.leaveButton.show(words('story.shop.leave'), 'red');
  }
}
