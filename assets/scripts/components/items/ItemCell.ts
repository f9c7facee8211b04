import { _decorator, Label, Node, Sprite } from 'cc';
import { wearerOf, type Entry } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';
import { amount, words } from '../text/words';

const { ccclass, property } = _decorator;

/** An entry's icon, with its count, lock and wearer; or an empty place for one. */
@ccclass('ItemCell')
export class ItemCell extends GameButton {
  @property(Node) private contents: Node = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Node) private countPlaque: Node = null!;
  @property(Label) private countLabel: Label = null!;
  @property(Node) private lockMark: Node = null!;
  @property(Sprite) private wearerMark: Sprite = null!;
  @property({ type: Label, tooltip: 'For a cell that has room for a name' }) private nameLabel: Label | null = null;

  show(entry: Entry | undefined): void {
    this.contents.active = entry !== undefined;
    if (!entry) return;
    const wearer = wearerOf(GlobalThis.state.items, entry);
    this.icon.spriteFrame = pictures.item(entry.item);
    if (this.nameLabel) this.nameLabel.string = words(`item.${entry.item}.name`);
    this.countPlaque.active = entry.count > 1;
    this.countLabel.string = amount(entry.count);
    this.lockMark.active = entry.locked;
    this.wearerMark.node.active = wearer !== undefined;
    if (wearer) this.wearerMark.spriteFrame = pictures.heroPortrait(wearer);
  }
}
