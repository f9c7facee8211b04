import { _decorator } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { PageTab } from '../controls/PageTab';
import { TextButton } from '../controls/TextButton';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

@ccclass('GameMenu')
export class GameMenu extends StateView {
  @property({ type: [PageTab], tooltip: 'Each knows its own page' }) private tabs: PageTab[] = [];
  @property(TextButton) private resumeButton: TextButton = null!;
  @property(TextButton) private quitButton: TextButton = null!;

  protected onLoad(): void {
    this.resumeButton.onPress(() => GlobalThis.dispatch({ type: 'ResumeStory' }));
    this.quitButton.onPress(() => GlobalThis.dispatch({ type: 'QuitToTitle' }));
  }

  protected redraw(): void {
    PageTab.draw(this.tabs);
    this.resumeButton.show(words('story.menu.resume'), 'red');
    this.quitButton.show(words('story.menu.quit'));
  }
}
