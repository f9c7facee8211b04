import { _decorator, Component, Node } from 'cc';
import type { TextKey } from '../../data/text';
import { words } from '../text/words';
import { TextButton } from './TextButton';

const { ccclass, property } = _decorator;

/** A tab of the shop or the game menu, and the page that it turns to. */
@ccclass('PageTab')
export class PageTab extends Component {
  @property(TextButton) private button: TextButton = null!;
  @property({ type: Node, tooltip: 'Shown while this tab is chosen' }) private page: Node = null!;
  @property({ tooltip: 'A key from data/text' }) private caption = '';

  /** Draws a row of tabs, and has each turn to its page. */
  static draw(tabs: readonly PageTab[]): void {
    for (const tab of tabs) {
      tab.button.show(words(tab.caption as TextKey), tab.page.active ? 'jade' : 'paper');
      tab.button.onPress(() => {
        for (const other of tabs) other.page.active = other === tab;
        PageTab.draw(tabs);
      });
    }
  }
}
