import { _decorator, Label, Node, tween, Tween, UIOpacity } from 'cc';
import { talesUntold } from '../../rules/systems/ending';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { StateView } from '../shell/StateView';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { LedgerPage } from './LedgerPage';
import { Mention } from './Mention';
import { isScene, pagesOf, pagesOfTale, type PageId } from './pages';
import { RoadPage } from './RoadPage';
import { Tableau } from './Tableau';
import { castOf, partyOn, taleWords } from './taleWords';

const { ccclass, property } = _decorator;

const FADE_SECONDS = 0.35;

/** The ending, a page at a time. It opens at the first tale that is still untold, or else at the start. */
@ccclass('EndingPopup')
export class EndingPopup extends StateView {
  @property(Label) private titleLabel: Label = null!;
  @property({ type: UIOpacity, tooltip: 'Holds the page, and fades in at each turn' }) private body: UIOpacity = null!;
  @property(Tableau) private tableau: Tableau = null!;
  @property(Label) private proseLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown on the page of titles' }) private titleList: Node = null!;
  @property({ type: [Mention], tooltip: 'Filled in order: one for each of the party, and the master' })
  private titles: Mention[] = [];
  @property(LedgerPage) private ledger: LedgerPage = null!;
  @property(RoadPage) private road: RoadPage = null!;
  @property(GameButton) private previousButton: GameButton = null!;
  @property(Label) private pageLabel: Label = null!;
  @property(TextButton) private nextButton: TextButton = null!;

  private pages: PageId[] = [];
  private index = 0;

  protected onLoad(): void {
    this.previousButton.onPress(() => this.turnTo(this.index - 1));
    this.nextButton.onPress(() => this.turnTo(this.index + 1));
  }

  protected onEnable(): void {
    const { state } = GlobalThis;
    const untold = talesUntold(state).shift();
    this.pages = pagesOf(state);
    this.index = untold ? this.pages.indexOf(pagesOfTale(state, untold)[0]) : 0;
    super.onEnable();
  }

  protected redraw(): void {
    const { index, pages } = this;
    const page = pages[index];
    const farewell = page === 'home' ? 'ending.rest' : 'ending.set_out';
    this.titleLabel.string = words(`ending.${page}.title`);
    this.pageLabel.string = words('ending.page', { page: index + 1, pages: pages.length });
    this.previousButton.node.active = index > 0;
    this.nextButton.show(words(index === pages.length - 1 ? farewell : 'ending.next'), 'red');
    this.drawPage(page);
  }

  private drawPage(page: PageId): void {
    const { state } = GlobalThis;
    this.tableau.node.active = isScene(page);
    this.titleList.active = page === 'titles';
    this.ledger.node.active = page === 'ledger';
    this.road.node.active = page === 'road';
    showProse(this.proseLabel, isScene(page) && page !== 'titles' && taleWords(state, page));
    if (isScene(page)) this.tableau.show(page, castOf(partyOn(state, page)));
    if (page === 'titles') this.drawTitles();
    if (page === 'ledger') this.ledger.show(state);
    if (page === 'road') this.road.show(state);
  }

  private drawTitles(): void {
    const cast = castOf(partyOn(GlobalThis.state, 'titles'));
    this.titles.forEach((mention, place) => {
      mention.node.active = place < cast.length;
      if (place >= cast.length) return;
      const id = cast[place];
      const named = words('ending.named', { hero: words(`hero.${id}.name`), title: words(`ending.as.${id}`) });
      mention.show(pictures.heroPortrait(id), named, words(`ending.why.${id}`));
    });
  }

  private turnTo(index: number): void {
    if (index >= this.pages.length) {
      this.node.active = false;
      return;
    }
    this.index = index;
    this.redraw();
    if (GlobalThis.settings.reducedMotion) return;
    Tween.stopAllByTarget(this.body);
    this.body.opacity = 0;
    tween(this.body).to(FADE_SECONDS, { opacity: 255 }).start();
  }
}
