import { _decorator, Label } from 'cc';
import { currentAct, waitingAct } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { travelTo } from '../shell/scenes';
import { words } from '../text/words';
import { StoryCover } from './StoryCover';
import { bookWords, bundleWords } from './words';

const { ccclass, property } = _decorator;

@ccclass('TitleScreen')
export class TitleScreen extends StoryCover {
  @property({ type: Label, tooltip: 'The name of the book that is being read' }) private titleLabel: Label = null!;
  @property({ type: Label, tooltip: "Says what has been done with this book's letters" }) private bundlesLabel: Label =
    null!;
  @property(TextButton) private roadButton: TextButton = null!;

  protected onLoad(): void {
    this.enterButton.onPress(() => GlobalThis.dispatch({ type: 'EnterStory' }));
    this.roadButton.onPress(() => travelTo('Main'));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    this.showCover();
    this.titleLabel.string = bookWords(waitingAct(state) ?? currentAct(state.story));
    this.bundlesLabel.string = bundleWords(state.story);
    this.roadButton.show(words('story.to_road'));
  }
}
