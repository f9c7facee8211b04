import { _decorator, ScrollView } from 'cc';
import { CRAFT_IDS, CRAFTS, type CraftId } from '../../data/base/crafts';
import { ownedCount } from '../../rules/party';
import { makeRefusal } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, words } from '../text/words';
import { guarded, lockWords, send, standing } from './actions';
import { itemName } from './baseWords';
import { OfferList } from './OfferList';
import type { Offer } from './OfferRow';

const { ccclass, property } = _decorator;

type Page = 'by_hand' | 'workbench' | 'elsewhere';

function pageOf(item: CraftId): Page {
  const { at } = CRAFTS[item];
  if (!at) return 'by_hand';
  return at === 'workbench' ? at : 'elsewhere';
}

function craftOffer(item: CraftId): Offer {
  const { state } = GlobalThis;
  const craft = CRAFTS[item];
  const refusal = makeRefusal(state, item, 1);
  const isOwned = refusal?.reason === 'one_is_enough';
  return {
    id: item,
    picture: pictures.item(item),
    name: itemName(item),
    ...standing(lockWords(refusal, craft), words('base.held', { count: amount(ownedCount(state.items, item)) })),
    detail: words(`item.${item}.blurb`),
    cost: isOwned ? [] : craft.cost,
    action: guarded(words('base.button.make', { count: craft.makes }), refusal, () =>
      send({ type: 'MakeItem', item, times: 1 }),
    ),
  };
}

/** All that the player makes, in the wilds or at home. */
@ccclass('CraftPopup')
export class CraftPopup extends StateView {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(OfferList) private list: OfferList = null!;
  @property(TextButton) private byHandTab: TextButton = null!;
  @property(TextButton) private workbenchTab: TextButton = null!;
  @property(TextButton) private elsewhereTab: TextButton = null!;

  protected readonly triggers: Triggers = ['ItemsChanged'];
  private page: Page = 'by_hand';

  protected redraw(): void {
    this.showTab(this.byHandTab, 'by_hand');
    this.showTab(this.workbenchTab, 'workbench');
    this.showTab(this.elsewhereTab, 'elsewhere');
    this.list.show(CRAFT_IDS.filter((item) => pageOf(item) === this.page).map(craftOffer));
  }

  private showTab(tab: TextButton, page: Page): void {
    tab.show(words(`base.craft.${page}`), page === this.page ? 'jade' : 'paper');
    tab.onPress(() => this.turnTo(page));
  }

  private turnTo(page: Page): void {
    this.page = page;
    this.redraw();
    this.scroller.scrollToTop(0);
  }
}
