import { _decorator, Component, Label, Node, Prefab, ScrollView, UITransform, Widget } from 'cc';
import type { Entry } from '../../rules/party';
import { MeasuredLabel } from '../controls/MeasuredLabel';
import { openPopupAbout } from '../popups/openPopup';
import { spawn, viewOf } from '../shell/spawn';
import { ItemCell } from './ItemCell';
import { ItemInfoUI } from './ItemInfoUI';

const { ccclass, property } = _decorator;

/**
 * A scrolling grid with cells only for the rows in view: their Layout is moved down the list, a row at a time.
 * A cell past the end is drawn empty and never hidden, since hiding it under a finger would lose the drag.
 */
@ccclass('ItemGrid')
export class ItemGrid extends Component {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(UITransform) private view: UITransform = null!;
  @property(UITransform) private list: UITransform = null!;
  @property({ type: UITransform, tooltip: 'Holds the cells, in a grid Layout' }) private window: UITransform = null!;
  @property(Label) private emptyLabel: Label = null!;
  @property({ type: Prefab, tooltip: 'An ItemCell, made for the rows in view and reused as they scroll' })
  private cellPrefab: Prefab = null!;
  @property({ type: Prefab, tooltip: 'The ItemInfoUI, which a tap on a cell opens' }) private infoPopup: Prefab = null!;
  @property({ tooltip: 'Of the cell prefab' }) private cellWidth = 116;
  @property({ tooltip: 'Of the cell prefab' }) private cellHeight = 116;
  @property({ tooltip: 'Of whatever scrolls with the list, above its first row' }) private headingHeight = 0;

  private readonly cells: ItemCell[] = [];
  private entries: readonly Entry[] = [];
  private firstIndex = 0;
  private stale = true;

  show(entries: readonly Entry[], whenEmpty: string): void {
    this.entries = entries;
    this.stale = true;
    this.window.node.active = entries.length > 0;
    this.emptyLabel.string = entries.length > 0 ? '' : whenEmpty;
  }

  scrollToTop(): void {
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
  }

  /** The first frame's columns follow the screen's width, and not the prefab's. */
  protected start(): void {
    viewOf(this.view.node, Widget).updateAlignment();
  }

  /** A Widget resizes the view after `lateUpdate`. */
  protected onEnable(): void {
    this.view.node.on(Node.EventType.SIZE_CHANGED, this.lateUpdate, this);
  }

  protected onDisable(): void {
    this.view.node.off(Node.EventType.SIZE_CHANGED, this.lateUpdate, this);
  }

  protected lateUpdate(): void {
    const { cellWidth, cellHeight, headingHeight, view, list } = this;
    const columns = Math.floor(view.width / cellWidth);
    const cellCount = columns * (Math.ceil(view.height / cellHeight) + 1);
    list.height = Math.max(headingHeight + Math.ceil(this.entries.length / columns) * cellHeight, view.height);
    const firstRow = Math.max(Math.floor((list.node.position.y - headingHeight) / cellHeight), 0);
    if (!this.stale && firstRow * columns === this.firstIndex && cellCount === this.cells.length) return;

    this.stale = false;
    this.firstIndex = firstRow * columns;
    this.window.width = columns * cellWidth;
    this.window.node.setPosition(0, -headingHeight - firstRow * cellHeight);
    this.keepCells(cellCount);
    this.cells.forEach((cell, index) => cell.show(this.entries[this.firstIndex + index]));
    for (const label of this.window.node.getComponentsInChildren(MeasuredLabel)) label.measure();
  }

  private keepCells(count: number): void {
    for (const cell of this.cells.splice(count)) cell.node.destroy();
    for (let index = this.cells.length; index < count; index++) {
      const cell = spawn(this.cellPrefab, ItemCell, this.window.node);
      cell.onPress(() => this.open(this.entries[this.firstIndex + index]));
      this.cells.push(cell);
    }
  }

  private open(entry: Entry | undefined): void {
    if (entry) openPopupAbout(this.infoPopup, ItemInfoUI, (info) => info.showEntry(entry.uid));
  }
}
