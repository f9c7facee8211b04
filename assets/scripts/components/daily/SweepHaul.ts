import { _decorator, Component, Label, Node, Prefab } from 'cc';
import { ITEMS, type Stack } from '../../data/items';
import { CORES } from '../../data/realms';
import type { Haul } from '../../rules/systems/daily';
import { rowsOf } from '../shell/spawn';
import { amount, words } from '../text/words';
import { PrizeView } from './PrizeView';

const { ccclass, property } = _decorator;

/** Cores first, since they are what a sweep is for; then the dearest. */
function worth({ item }: Stack): number {
  return CORES.includes(item) ? Number.MAX_VALUE : ITEMS[item].value;
}

/** What the last sweep brought. */
@ccclass('SweepHaul')
export class SweepHaul extends Component {
  @property(Label) private summaryLabel: Label = null!;
  @property(Node) private grid: Node = null!;
  @property({ type: Prefab, tooltip: 'A PrizeView, made in the grid for each kind of item found' })
  private lootPrefab: Prefab = null!;

  show(haul: Haul | undefined): void {
    const items = haul?.items.slice().sort((a, b) => worth(b) - worth(a)) ?? [];
    this.summaryLabel.string = haul
      ? words('sweep.haul', { count: haul.tickets, gold: amount(haul.gold), exp: amount(haul.exp) })
      : words('sweep.no_haul');
    rowsOf(this.grid, this.lootPrefab, PrizeView, items.length).forEach((view, index) => view.showStack(items[index]));
  }
}
