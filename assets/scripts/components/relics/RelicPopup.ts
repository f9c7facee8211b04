import { _decorator, Label, Node, Prefab, ScrollView } from 'cc';
import { RELIC_IDS, type RelicId } from '../../data/relics';
import { mostRelics, openRelics, waitingOffers } from '../../rules/systems/relics';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { RelicRow } from './RelicRow';
import { moreRelicsWords, nextOfferWords } from './relicWords';

const { ccclass, property } = _decorator;

const PAGES = ['offer', 'held', 'all'] as const;
type Page = (typeof PAGES)[number];

function noteOn(page: Page): string | false {
  const { held, offer } = GlobalThis.state.relics;
  if (page === 'all') return moreRelicsWords();
  if (offer.length === 0) return nextOfferWords();
  return page === 'held' && words(held.length > 0 ? 'relics.until_rebirth' : 'relics.none_held');
}

/** The newest first. */
function listedOn(page: Page): RelicId[] {
  const { state } = GlobalThis;
  if (page === 'offer') return [];
  return (page === 'held' ? state.relics.held.slice() : openRelics(state)).reverse();
}

/** Three pages: the offer that waits, the relics that are held, and all that can turn up. */
@ccclass('RelicPopup')
export class RelicPopup extends StateView {
  @property(TextButton) private offerTab: TextButton = null!;
  @property(TextButton) private heldTab: TextButton = null!;
  @property(TextButton) private allTab: TextButton = null!;
  @property({ type: Node, tooltip: "Takes the list's place while an offer waits" }) private offerPage: Node = null!;
  @property(Label) private noteLabel: Label = null!;
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'A RelicRow, made in the list for each relic' }) private rowPrefab: Prefab = null!;

  protected readonly triggers: Triggers = ['RelicsOffered'];
  private page: Page = 'offer';

  private get tabs(): Record<Page, TextButton> {
    return { offer: this.offerTab, held: this.heldTab, all: this.allTab };
  }

  protected onLoad(): void {
    PAGES.forEach((page) => this.tabs[page].onPress(() => this.turnTo(page)));
  }

  protected listen(): void {
    GlobalThis.on('RelicPicked', this.turnToWhatMatters, this);
    GlobalThis.on('OfferPassed', this.turnToWhatMatters, this);
    GlobalThis.on('BattleWon', this.drawTabs, this);
    this.turnToWhatMatters();
  }

  protected redraw(): void {
    const ids = listedOn(this.page);
    this.drawTabs();
    this.offerPage.active = this.page === 'offer' && GlobalThis.state.relics.offer.length > 0;
    showProse(this.noteLabel, noteOn(this.page));
    this.scroller.node.active = !this.offerPage.active;
    rowsOf(this.list, this.rowPrefab, RelicRow, ids.length).forEach((row, at) => row.show(ids[at]));
  }

  private drawTabs(): void {
    const { game, state } = GlobalThis;
    const counts = { offer: waitingOffers(state), held: state.relics.held.length, all: openRelics(state).length };
    PAGES.forEach((page) => {
      const values = { count: counts[page], most: mostRelics(game), all: RELIC_IDS.length };
      this.tabs[page].show(words(`relics.tab.${page}`, values), page === this.page ? 'jade' : 'paper');
    });
  }

  private turnToWhatMatters(): void {
    this.turnTo(waitingOffers(GlobalThis.state) > 0 ? 'offer' : 'held');
  }

  private turnTo(page: Page): void {
    this.page = page;
    this.redraw();
    this.scroller.scrollToTop();
  }
}
