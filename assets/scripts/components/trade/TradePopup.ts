import { _decorator, Label, Node, Prefab, ScrollView } from 'cc';
import type { TextKey } from '../../data/text';
import { nextRegion } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf, type ViewClass } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { amount, words } from '../text/words';
import { RegionPager } from './RegionPager';
import type { WareCard } from './WareCard';

const { ccclass, property } = _decorator;

/** What the forge and the shrine share: pages by region, a list with a note at its foot, and the purse. */
@ccclass('TradePopup')
export abstract class TradePopup extends StateView {
  @property(RegionPager) protected pager: RegionPager = null!;
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property({
    type: Prefab,
    tooltip: 'Made in the list for each ware: a RecipeRow at the forge, a ShrineRow at the shrine',
  })
  private rowPrefab: Prefab = null!;
  @property({ type: Label, tooltip: 'The last thing in the list' }) private noteLabel: Label = null!;
  @property(Label) private goldLabel: Label = null!;

  protected readonly triggers: Triggers = ['GoldChanged', 'ItemsChanged'];

  protected showFromTop(): void {
    this.redraw();
    this.scroller.scrollToTop();
  }

  /** So many rows, above the note. */
  protected rows<Row extends WareCard>(type: ViewClass<Row>, count: number): Row[] {
    const rows = rowsOf(this.list, this.rowPrefab, type, count);
    this.noteLabel.node.setSiblingIndex(this.list.children.length - 1);
    return rows;
  }

  protected showFoot(note: string): void {
    setProse(this.noteLabel, note);
    this.goldLabel.string = amount(GlobalThis.state.gold);
  }

  /** A promise about the next region; empty once there is none. */
  protected furtherOn(key: TextKey): string {
    const next = nextRegion(GlobalThis.state);
    return next ? words(key, { region: words(`region.${next}.name`) }) : '';
  }
}
