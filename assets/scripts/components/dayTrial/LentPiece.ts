import { _decorator, Sprite } from 'cc';
import type { ItemId } from '../../data/items';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

/** What one of the lent party wears. */
@ccclass('LentPiece')
export class LentPiece extends GameButton {
  @property(Sprite) private picture: Sprite = null!;

  show(item: ItemId): void {
    this.picture.spriteFrame = pictures.item(item);
  }
}
