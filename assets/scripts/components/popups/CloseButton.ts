import { _decorator, Node } from 'cc';
import { GameButton } from '../controls/GameButton';

const { ccclass, property } = _decorator;

@ccclass('CloseButton')
export class CloseButton extends GameButton {
  @property(Node) private popup: Node = null!;

  protected onLoad(): void {
    this.onPress(() => (this.popup.active = false));
  }
}
