import { _decorator, Prefab } from 'cc';
import { GameButton } from '../controls/GameButton';
import { openPopup } from './openPopup';

const { ccclass, property } = _decorator;

@ccclass('PopupButton')
export class PopupButton extends GameButton {
  @property({ type: Prefab, tooltip: 'Opens on a press' }) private popup: Prefab = null!;

  protected onLoad(): void {
    this.onPress(() => openPopup(this.popup));
  }
}
