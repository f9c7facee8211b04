import { _decorator, Prefab } from 'cc';
import { GameButton } from '../controls/GameButton';
import { TabBar } from '../shell/TabBar';
import { openHandbook } from './HandbookPopup';

const { ccclass, property } = _decorator;

/** The "?" over the panels, which explains whichever is open. */
@ccclass('TabHelpButton')
export class TabHelpButton extends GameButton {
  @property({ type: Prefab, tooltip: "Opens on a press, at the open tab's topic" }) private handbook: Prefab = null!;
  @property(TabBar) private tabBar: TabBar = null!;

  protected onLoad(): void {
    this.onPress(() => openHandbook(this.handbook, this.tabBar.openTab.topic));
  }
}
