import { _decorator, Component, Label, Node, Sprite } from 'cc';
import type { Entry, SlotType } from '../../rules/party';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { ItemCell } from './ItemCell';

const { ccclass, property } = _decorator;

/** One slot of a hero: its level, and what is worn there. */
@ccclass('GearSlot')
export class GearSlot extends Component {
  @property(ItemCell) cell: ItemCell = null!;
  @property(Sprite) private card: Sprite = null!;
  @property(Label) private caption: Label = null!;
  @property(Node) private levelPlaque: Node = null!;
  @property(Label) private levelLabel: Label = null!;

  show(type: SlotType, level: number, worn: Entry | undefined, chosen: boolean): void {
    this.cell.show(worn);
    this.levelPlaque.active = level > 0;
    this.levelLabel.string = `+${String(level)}`;
    this.card.spriteFrame = pictures.ui(chosen ? 'card_chosen' : 'card');
    this.caption.string = words(`bag.type.${type}`);
    this.caption.color = hue(chosen ? 'darkRed' : 'muted');
  }
}
