import { _decorator, Node } from 'cc';
import { GameButton } from '../controls/GameButton';

const { ccclass, property } = _decorator;

@ccclass('CloseButton')
export class CloseButton extends GameButton {
  @property({ type: Node, tooltip: 'Made inactive on a press' }) private popup: Node = null!;

  protected onLoad(): void {
    this.onPress(() => (this.popup.active = false));
  }
}
