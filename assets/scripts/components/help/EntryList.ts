import { _decorator, Component, Node, Prefab, ScrollView } from 'cc';
import { rowsOf } from '../shell/spawn';
import type { Entry } from './entries';
import { EntryCard } from './EntryCard';

const { ccclass, property } = _decorator;

/** A scrolling page of cards, which are kept for the next page. */
@ccclass('EntryList')
export class EntryList extends Component {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'An EntryCard, made in the list for each entry' })
  private cardPrefab: Prefab = null!;

  show(entries: readonly Entry[]): void {
    rowsOf(this.list, this.cardPrefab, EntryCard, entries.length).forEach((card, index) => card.show(entries[index]));
  }

  protected onEnable(): void {
    this.scroller.scrollToTop();
  }
}
