import { _decorator, Component } from 'cc';
import type { RelicId } from '../../data/relics';
import { openRelics, waitingOffers } from '../../rules/systems/relics';
import { GlobalThis } from '../../state/GlobalThis';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { relicNames } from './relicWords';

const { ccclass } = _decorator;

/** Toasts an offer as it comes, and relics as they open. What was there when the game opened is old news. */
@ccclass('RelicAnnouncer')
export class RelicAnnouncer extends Component {
  private waiting = 0;
  private open: RelicId[] = [];

  protected onEnable(): void {
    this.note();
    for (const type of ['BattleWon', 'CaughtUp', 'Reborn'] as const) GlobalThis.on(type, this.announce, this);
    for (const type of ['RelicPicked', 'OfferPassed'] as const) GlobalThis.on(type, this.note, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private note(): void {
    this.waiting = waitingOffers(GlobalThis.state);
    this.open = openRelics(GlobalThis.state);
  }

  private announce(): void {
    const { waiting, open } = this;
    this.note();
    // The first lot comes with the feature, which has a toast of its own.
    if (open.length === 0) return;
    const opened = this.open.slice(open.length);
    if (opened.length > 0) toast('success', 'toast.relics_opened', { names: relicNames(opened) }, 'relics_opened');
    if (this.waiting > waiting) toast('reward', 'toast.relic_offer', { place: words('hub.title') }, 'relics');
  }
}
