import { _decorator, Component, Node, Prefab } from 'cc';
import { RARITY_IDS } from '../../data/heroes';
import { ITEMS, type Stack } from '../../data/items';
import { rowsOf } from '../shell/spawn';
import { ItemChange } from './ItemChange';

const { ccclass, property } = _decorator;

function rank({ item }: Stack): number {
  return RARITY_IDS.indexOf(ITEMS[item].rarity);
}

/** A titled grid of items, the rarest first. With none, it takes no room. */
@ccclass('ItemChanges')
export class ItemChanges extends Component {
  @property(Node) private grid: Node = null!;
  @property({ type: Prefab, tooltip: 'An ItemChange, made in the grid for each kind of item' })
  private cellPrefab: Prefab = null!;

  show(changes: readonly Stack[]): void {
    const sorted = changes.slice().sort((a, b) => rank(b) - rank(a) || Math.abs(b.count) - Math.abs(a.count));
    this.node.active = sorted.length > 0;
    rowsOf(this.grid, this.cellPrefab, ItemChange, sorted.length).forEach((cell, index) => cell.show(sorted[index]));
  }
}
