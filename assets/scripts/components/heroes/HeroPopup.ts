import { _decorator, Label, Node, Prefab } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import { isOpen } from '../../rules/core';
import { asFielded, findHero } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { SnugScroller } from '../controls/SnugScroller';
import { TextButton } from '../controls/TextButton';
import { GearPopup } from '../items/GearPopup';
import { Choice } from '../lineup/Choice';
import { openPopupAbout } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { arrivalWords } from './arrival';
import { HeroBadge } from './HeroBadge';
import { HeroGrowth } from './HeroGrowth';
import { HeroPairings } from './HeroPairings';
import { HeroSheet } from './HeroSheet';
import { StatsPopup } from './StatsPopup';
import { StrategyPopup } from './StrategyPopup';
import { strategyWords } from './strategyWords';

const { ccclass, property } = _decorator;

/** What the shortest screen leaves for the part that scrolls. */
const PAGE_HEIGHT = { alone: 900, overSwaps: 670 };

/** One hero, with the two choices to make: when the skill is cast, and whom to replace from the bench. */
@ccclass('HeroPopup')
export class HeroPopup extends StateView {
  @property(HeroBadge) private badge: HeroBadge = null!;
  @property({ type: Label, tooltip: 'His level, or when he will join' }) private standingLabel: Label = null!;
  @property(HeroSheet) private sheet: HeroSheet = null!;
  @property({ type: SnugScroller, tooltip: 'The part that scrolls, which is cut short above the swaps' })
  private page: SnugScroller = null!;
  @property(HeroPairings) private pairings: HeroPairings = null!;
  @property(HeroGrowth) private growth: HeroGrowth = null!;
  @property(TextButton) private statsButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the stats button' }) private statsPopup: Prefab = null!;
  @property({ type: TextButton, tooltip: 'Shown for one of the party, once the bag has opened' })
  private gearButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the gear button' }) private gearPopup: Prefab = null!;
  @property({ type: Node, tooltip: 'Hidden until he joins' }) private strategySection: Node = null!;
  @property(TextButton) private strategyButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the strategy button' }) private strategyPopup: Prefab = null!;
  @property({ type: Node, tooltip: 'Shown while he is on the bench' }) private swapSection: Node = null!;
  @property({ type: [Choice], tooltip: 'Those whom he could replace, filled in order' })
  private companions: Choice[] = [];

  /** Set it before opening the popup. */
  heroId: HeroId = LEADER;

  protected readonly triggers: Triggers = ['StrategyChanged', 'StatsChanged', 'HeroJoined'];

  protected onLoad(): void {
    this.statsButton.onPress(() =>
      openPopupAbout(this.statsPopup, StatsPopup, (popup) => (popup.heroId = this.heroId)),
    );
    this.gearButton.onPress(() => openPopupAbout(this.gearPopup, GearPopup, (popup) => (popup.heroId = this.heroId)));
    this.strategyButton.onPress(() =>
      openPopupAbout(this.strategyPopup, StrategyPopup, (popup) => (popup.heroId = this.heroId)),
    );
  }

  protected redraw(): void {
    const { heroId } = this;
    const { state } = GlobalThis;
    const hero = findHero(state, heroId);
    const benched = hero !== undefined && state.bench.includes(hero);
    const fielded = asFielded(state, heroId);
    this.badge.show(heroId, hero !== undefined);
    this.sheet.show(fielded);
    this.pairings.show(heroId);
    this.growth.show(fielded);
    this.statsButton.show(words('hero.details'));
    this.standingLabel.string = hero
      ? words(benched ? 'hero.level.taken' : 'hero.level', { level: fielded.level })
      : arrivalWords(heroId);
    this.gearButton.show(words('hero.gear'));
    this.gearButton.node.active = hero !== undefined && !benched && isOpen(state, 'warehouse');
    this.strategySection.active = hero !== undefined;
    this.swapSection.active = benched;
    this.page.limitTo(benched ? PAGE_HEIGHT.overSwaps : PAGE_HEIGHT.alone);
    this.strategyButton.show(strategyWords(fielded));
    if (benched) this.drawCompanions();
  }

  private drawCompanions(): void {
    const incoming = this.heroId;
    const companions = GlobalThis.state.party.filter(({ id }) => id !== LEADER);
    this.companions.forEach((choice, index) => {
      choice.node.active = index < companions.length;
      if (!choice.node.active) return;
      const outgoing = companions[index].id;
      choice.showHero(outgoing, {
        command: { type: 'SwapHero', incoming, outgoing },
        done: () => this.replaced(outgoing),
      });
    });
  }

  private replaced(outgoing: HeroId): void {
    this.node.active = false;
    toast('success', 'toast.swapped', {
      incoming: words(`hero.${this.heroId}.name`),
      outgoing: words(`hero.${outgoing}.name`),
    });
  }
}
