import { _decorator, Component } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** How to move the game to the Home Screen, whose storage is its own and does not expire. */
@ccclass('InstallPopup')
export class InstallPopup extends Component {
  @property(TextButton) private doneButton: TextButton = null!;

  protected onLoad(): void {
    this.doneButton.onPress(() => {
      GlobalThis.changeSettings({ toldToInstall: true });
      this.node.active = false;
    });
  }

  protected onEnable(): void {
    this.doneButton.show(words('install.done'), 'red');
  }
}
