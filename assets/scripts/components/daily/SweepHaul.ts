import { _decorator, Component, Label } from 'cc';
import { ITEMS, type Stack } from '../../data/items';
import type { Haul } from '../../rules/daily/sweep';
import { amount, words } from '../text/words';
import { PrizeView } from './PrizeView';

const { ccclass, property } = _decorator;

/** Cores first, since they are what a sweep is for; then the dearest. */
function worth({ item }: Stack): number {
  return item.startsWith('core_') ? Number.MAX_VALUE : ITEMS[item].value;
}

/** What the last sweep brought. */
@ccclass('SweepHaul')
export class SweepHaul extends Component {
  @property(Label) private summaryLabel: Label = null!;
  @property([PrizeView]) private views: PrizeView[] = [];
  @property(Label) private moreLabel: Label = null!;

  show(haul: Haul | undefined): void {
    const items = haul?.items.slice().sort((a, b) => worth(b) - worth(a)) ?? [];
    const more = items.length - this.views.length;
    this.summaryLabel.string = haul
      ? words('sweep.haul', { count: haul.tickets, gold: amount(haul.gold), exp: amount(haul.exp) })
      : words('sweep.no_haul');
    this.views.forEach((view, index) => {
      view.node.active = index < items.length;
      if (view.node.active) view.showStack(items[index]);
    });
    this.moreLabel.string = more > 0 ? words('sweep.more', { count: more }) : '';
  }
}
