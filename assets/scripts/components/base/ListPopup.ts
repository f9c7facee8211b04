import { _decorator, Label, ScrollView, type Prefab } from 'cc';
import type { TextKey } from '../../data/text';
import { TextButton } from '../controls/TextButton';
import { openPopupAbout } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { OfferList } from './OfferList';
import type { Action, Offer } from './OfferRow';

const { ccclass, property } = _decorator;

export interface Listing {
  title: TextKey;
  note: string;
  offers: Offer[];
  action?: Action;
}

/** Called on each redraw. `close` shuts the popup. */
type Lister = (close: () => void) => Listing;

export function openList(prefab: Prefab, lister: Lister): void {
  openPopupAbout(prefab, ListPopup, (popup) => (popup.lister = lister));
}

/** Offers under a title: the buildings, the workers, a building's jobs, who could do one, or the raids. */
@ccclass('ListPopup')
export class ListPopup extends StateView {
  @property(Label) private titleLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(OfferList) private list: OfferList = null!;
  @property({ type: TextButton, tooltip: 'Under the list. Hidden unless the list has one main action' })
  private button: TextButton = null!;

  lister?: Lister;

  protected readonly triggers: Triggers = ['BaseChanged', 'ItemsChanged'];
  protected readonly showsTime = true;

  protected listen(): void {
    this.scroller.scrollToTop(0);
  }

  protected redraw(): void {
    if (!this.lister) return;
    const { title, note, offers, action } = this.lister(() => (this.node.active = false));
    this.titleLabel.string = words(title);
    setProse(this.noteLabel, note);
    this.scroller.node.active = offers.length > 0;
    this.list.show(offers);
    this.button.node.active = action !== undefined;
    if (!action) return;
    this.button.show(action.caption, action.look);
    this.button.onPress(action.press);
  }
}
