import { _decorator, Node } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import type { Command, Refusal } from '../../rules';
import { findEntry, type Entry } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { StateView } from '../shell/StateView';
import { lockOffer, sellOffer, useOffer, wearOffer, type Offer } from './offers';

const { ccclass, property } = _decorator;

/** The buttons under an owned item. Those that do not apply to it are left out. */
@ccclass('ItemActions')
export class ItemActions extends StateView {
  @property({ tooltip: 'Holds the buttons that use it', type: Node }) private wideRow: Node = null!;
  @property(TextButton) private useButton: TextButton = null!;
  @property(TextButton) private useAllButton: TextButton = null!;
  @property(TextButton) private lockButton: TextButton = null!;
  @property(TextButton) private sellButton: TextButton = null!;
  @property(TextButton) private sellAllButton: TextButton = null!;
  @property(TextButton) private wearButton: TextButton = null!;

  private uid = 0;
  private heroId: HeroId = LEADER;

  show(uid: number, heroId: HeroId): void {
    this.uid = uid;
    this.heroId = heroId;
    this.redraw();
  }

  protected redraw(): void {
    const entry = findEntry(GlobalThis.state.items, this.uid);
    if (entry) this.drawButtons(entry);
  }

  private drawButtons(entry: Entry): void {
    this.offer(this.useButton, useOffer(entry, false));
    this.offer(this.useAllButton, useOffer(entry, true));
    this.offer(this.lockButton, lockOffer(entry));
    this.offer(this.sellButton, sellOffer(entry, false));
    this.offer(this.sellAllButton, sellOffer(entry, true));
    this.offer(this.wearButton, wearOffer(entry, this.heroId));
    this.wideRow.active = this.wideRow.children.some(({ active }) => active);
  }

  private offer(button: TextButton, offer: Offer | undefined): void {
    button.node.active = offer !== undefined;
    if (!offer) return;
    button.show(offer.caption, offer.look);
    button.onPress(() => this.accept(offer));
  }

  private accept({ command, loss }: Offer): Refusal | undefined {
    if (loss === undefined) return this.send(command);
    ask({ title: 'bag.ask.title', loss: () => loss, yes: 'bag.sell', act: () => this.send(command) });
  }

  private send(command: Command): Refusal | undefined {
    const refusal = GlobalThis.dispatch(command);
    this.redraw();
    return refusal;
  }
}
