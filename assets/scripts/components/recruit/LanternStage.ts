import { _decorator, Label, Node, tween, Tween, Vec3 } from 'cc';
import { DataTable } from '../../data/DataTable';
import { HERO_IDS } from '../../data/heroes';
import type { Arrival } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { ArrivalCard } from './ArrivalCard';

const { ccclass, property } = _decorator;

const FLARE_SECONDS = 0.25;
const FADE_SECONDS = 0.15;
const CARD_GAP_SECONDS = 0.12;

/** The lantern, which flares and gives way to those who answer it. */
@ccclass('LanternStage')
export class LanternStage extends StateView {
  @property({ type: Node, tooltip: 'Flares and vanishes at a draw' }) private lantern: Node = null!;
  @property(Label) private caption: Label = null!;
  @property({ type: ArrivalCard, tooltip: 'For a single draw' }) private loneCard: ArrivalCard = null!;
  @property({ type: [ArrivalCard], tooltip: 'For a batch, filled in order: as many as the largest draws' })
  private cards: ArrivalCard[] = [];

  private arrivals: readonly Arrival[] = [];

  protected onEnable(): void {
    this.arrivals = [];
    this.relight();
    super.onEnable();
  }

  protected listen(): void {
    GlobalThis.on('Recruited', ({ arrivals }) => this.reveal(arrivals), this);
  }

  protected redraw(): void {
    const { arrivals } = this;
    this.loneCard.node.active = arrivals.length === 1;
    for (const card of this.cards) card.node.active = arrivals.length > 1;
    arrivals.forEach((arrival, index) => this.cardAt(index).show(arrival));
    this.caption.string = arrivals.length > 1 ? '' : this.captionWords();
  }

  private cardAt(index: number): ArrivalCard {
    return this.arrivals.length === 1 ? this.loneCard : this.cards[index];
  }

  private captionWords(): string {
    const { party, bench } = GlobalThis.state;
    if (this.arrivals.length === 0)
      return words('recruit.invite', { met: party.length + bench.length, all: HERO_IDS.length });
    const [{ heroId }] = this.arrivals;
    const { rarity, role } = DataTable.heroes[heroId];
    const kind = words('recruit.kind', { rarity: words(`rarity.${rarity}`), role: words(`role.${role}`) });
    return `${kind}\n${words(`hero.${heroId}.blurb`)}`;
  }

  private relight(): void {
    Tween.stopAllByTarget(this.lantern);
    this.lantern.setScale(1, 1, 1);
    this.lantern.active = true;
    this.caption.node.active = true;
  }

  private reveal(arrivals: readonly Arrival[]): void {
    this.arrivals = arrivals;
    this.relight();
    this.redraw();
    arrivals.forEach((_, index) => this.cardAt(index).reveal(FLARE_SECONDS + FADE_SECONDS + index * CARD_GAP_SECONDS));
    if (GlobalThis.settings.reducedMotion) {
      this.lantern.active = false;
      return;
    }
    // The caption would give the hero away.
    this.caption.node.active = false;
    tween(this.lantern)
      .to(FLARE_SECONDS, { scale: new Vec3(1.15, 1.15, 1) }, { easing: 'backOut' })
      .to(FADE_SECONDS, { scale: new Vec3(0, 0, 1) })
      .call(() => (this.caption.node.active = true))
      .start();
  }
}
