import { _decorator, Label, Node, Prefab, Sprite, UITransform, Vec3, type EventTouch } from 'cc';
import type { ItemId } from '../../data/items';
import { ownedCount } from '../../rules/party';
import { PACK_SORTS, packOf } from '../../rules/systems/base';
import { fitsHotbar } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { nextOf } from '../controls/nextOf';
import { taps } from '../controls/taps';
import { TextButton } from '../controls/TextButton';
import { ItemInfoUI } from '../items/ItemInfoUI';
import { openPopupAbout } from '../popups/openPopup';
import { pictures } from '../shell/pictures';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { PackCell } from './PackCell';

const { ccclass, property } = _decorator;

/** A finger that has moved further than this is dragging. */
const TAP_SLACK = 16;

/** The warehouse in pages, not a scrolling list, so that a drag is never mistaken for a scroll. */
@ccclass('BackpackPopup')
export class BackpackPopup extends StateView {
  @property({ type: [PackCell], tooltip: 'One page of the pack, in reading order' }) private cells: PackCell[] = [];
  @property({ type: [PackCell], tooltip: 'The hotbar, from the left' }) private slots: PackCell[] = [];
  @property({ type: UITransform, tooltip: 'The space in which an item is dragged' }) private box: UITransform = null!;
  @property({ type: Sprite, tooltip: 'Follows the finger during a drag' }) private dragged: Sprite = null!;
  @property(Label) private pageLabel: Label = null!;
  @property(GameButton) private backButton: GameButton = null!;
  @property(GameButton) private onButton: GameButton = null!;
  @property(TextButton) private sortButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on an item' }) private infoPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['ItemsChanged', 'HotbarChanged', 'BaseChanged'];
  private page = 0;
  /** Taken when the finger lands, since a drop on the road may shift the stacks under it. */
  private held?: ItemId;

  protected onLoad(): void {
    this.backButton.onPress(() => this.turn(-1));
    this.onButton.onPress(() => this.turn(1));
    this.sortButton.onPress(() => {
      const sort = nextOf(PACK_SORTS, GlobalThis.state.base.pack.sort);
      GlobalThis.dispatch({ type: 'SortPack', sort });
    });
    for (const cell of this.cells.concat(this.slots)) {
      cell.node.on(Node.EventType.TOUCH_START, (touch: EventTouch) => this.pickUp(cell, touch));
      cell.node.on(Node.EventType.TOUCH_MOVE, (touch: EventTouch) => this.drag(touch));
      // A finger that lifts outside the node that it landed on cancels the touch.
      cell.node.on(Node.EventType.TOUCH_END, (touch: EventTouch) => this.drop(cell, touch));
      cell.node.on(Node.EventType.TOUCH_CANCEL, (touch: EventTouch) => this.drop(cell, touch));
    }
  }

  protected listen(): void {
    requests.on('Interrupted', this.letGo, this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const stacks = packOf(state);
    const pages = Math.max(Math.ceil(stacks.length / this.cells.length), 1);
    this.page = (this.page + pages) % pages;
    this.cells.forEach((cell, index) => cell.show(stacks[this.page * this.cells.length + index]));
    this.slots.forEach((slot, index) => {
      const item = state.wilds.hotbar[index];
      slot.show(item ? { item, count: ownedCount(state.items, item) } : undefined);
    });
    this.pageLabel.string = `${String(this.page + 1)}/${String(pages)}`;
    this.sortButton.show(words(`base.pack.${state.base.pack.sort}`));
  }

  private turn(pages: number): void {
    this.page += pages;
    this.redraw();
  }

  private pickUp(cell: PackCell, touch: EventTouch): void {
    taps.begin({ target: cell, place: touch.getUILocation(), rapid: false });
    this.held = taps.isHeld(cell) ? cell.item : undefined;
  }

  private letGo(): void {
    this.held = undefined;
    this.dragged.node.active = false;
    for (const cell of this.cells.concat(this.slots)) cell.light(false);
  }

  private drag(touch: EventTouch): void {
    const { held } = this;
    const [start, at] = [touch.getUIStartLocation(), touch.getUILocation()];
    if (!held || (!this.dragged.node.active && Math.hypot(at.x - start.x, at.y - start.y) < TAP_SLACK)) return;
    this.dragged.node.active = true;
    this.dragged.spriteFrame = pictures.item(held);
    this.dragged.node.setPosition(this.box.convertToNodeSpaceAR(new Vec3(at.x, at.y)));
    for (const cell of this.cells) cell.light(cell.isUnder(touch));
    for (const slot of this.slots) slot.light(fitsHotbar(held));
  }

  private drop(from: PackCell, touch: EventTouch): void {
    const { held: item, cells, slots } = this;
    const wasDragged = this.dragged.node.active;
    this.letGo();
    if (!item || !taps.end(from)) return;
    if (!wasDragged) return openPopupAbout(this.infoPopup, ItemInfoUI, (info) => info.showItem(item));

    const slot = slots.findIndex((each) => each.isUnder(touch));
    const other = cells.find((cell) => cell.isUnder(touch))?.item;
    if (slot >= 0) GlobalThis.dispatch({ type: 'SetHotbar', slot, item });
    else if (slots.includes(from)) GlobalThis.dispatch({ type: 'SetHotbar', slot: slots.indexOf(from), item: null });
    else if (other) GlobalThis.dispatch({ type: 'SwapStacks', first: item, second: other });
  }
}
