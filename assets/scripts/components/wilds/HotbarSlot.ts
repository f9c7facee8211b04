import { _decorator, Label, Node, Sprite } from 'cc';
import type { HotbarItemId } from '../../data/wilds/kit';
import { ownedCount } from '../../rules/party';
import { orbInHand, weaponInHand } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';
import { amount } from '../text/words';
import { controlPicture } from './wildsPictures';

const { ccclass, property } = _decorator;

@ccclass('HotbarSlot')
export class HotbarSlot extends GameButton {
  @property(Sprite) private icon: Sprite = null!;
  @property({ type: Node, tooltip: 'Round the weapon and the orb in hand' }) private halo: Node = null!;
  @property(Label) private count: Label = null!;

  show(item: HotbarItemId | null): void {
    const { state } = GlobalThis;
    const owned = item ? ownedCount(state.items, item) : 0;
    this.icon.spriteFrame = item ? pictures.item(item) : controlPicture('vacancy');
    this.icon.grayscale = owned === 0;
    this.halo.active = owned > 0 && (item === weaponInHand(state) || item === orbInHand(state));
    this.count.string = item ? amount(owned) : '';
  }
}
