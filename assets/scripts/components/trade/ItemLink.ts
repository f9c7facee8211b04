import { _decorator, Prefab, Sprite } from 'cc';
import type { ItemId } from '../../data/items';
import { GameButton } from '../controls/GameButton';
import { ItemInfoUI } from '../items/ItemInfoUI';
import { openPopupAbout } from '../popups/openPopup';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

/** An item's icon, which opens its details. */
@ccclass('ItemLink')
export class ItemLink extends GameButton {
  @property(Sprite) private icon: Sprite = null!;
  @property({ type: Prefab, tooltip: 'The ItemInfoUI, which a tap opens' }) private infoPopup: Prefab = null!;

  showItem(item: ItemId): void {
    this.icon.spriteFrame = pictures.item(item);
    this.onPress(() => openPopupAbout(this.infoPopup, ItemInfoUI, (ui) => ui.showItem(item)));
  }
}
