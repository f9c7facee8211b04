import { _decorator, Label, Node, Prefab, Sprite } from 'cc';
import { STRATEGY_IDS } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import { isOpen } from '../../rules/core';
import { asFielded, findHero, type HeroState } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { Tag } from '../controls/Tag';
import { TextButton } from '../controls/TextButton';
import { GearPopup } from '../items/GearPopup';
import { openPopupAbout } from '../popups/openPopup';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { viewOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { arrivalWords } from './arrival';
import { HeroBadge } from './HeroBadge';
import { HeroGrowth } from './HeroGrowth';
import { HeroSheet } from './HeroSheet';
import { StatsPopup } from './StatsPopup';

const { ccclass, property } = _decorator;

/** One hero, with the two choices to make: when the skill is cast, and whom to replace from the bench. */
@ccclass('HeroPopup')
export class HeroPopup extends StateView {
  @property(HeroBadge) private badge: HeroBadge = null!;
  @property(Label) private standingLabel: Label = null!;
  @property(HeroSheet) private sheet: HeroSheet = null!;
  @property(HeroGrowth) private growth: HeroGrowth = null!;
  @property(TextButton) private statsButton: TextButton = null!;
  @property(Prefab) private statsPopup: Prefab = null!;
  @property(TextButton) private gearButton: TextButton = null!;
  @property(Prefab) private gearPopup: Prefab = null!;
  @property(Node) private strategySection: Node = null!;
  @property({ type: [TextButton], tooltip: 'In the order of STRATEGY_IDS' }) private strategies: TextButton[] = [];
  @property(Label) private strategyHint: Label = null!;
  @property(Node) private swapSection: Node = null!;
  @property({ type: [Sprite], tooltip: 'A portrait, with a GameButton, for each companion' })
  private companions: Sprite[] = [];
  @property([Tag]) private companionLevels: Tag[] = [];

  /** Set it before opening the popup. */
  heroId: HeroId = LEADER;

  protected readonly triggers: Triggers = ['StrategyChanged', 'StatsChanged', 'HeroJoined'];

  protected onLoad(): void {
    this.statsButton.onPress(() =>
      openPopupAbout(this.statsPopup, StatsPopup, (popup) => (popup.heroId = this.heroId)),
    );
    this.gearButton.onPress(() => openPopupAbout(this.gearPopup, GearPopup, (popup) => (popup.heroId = this.heroId)));
    STRATEGY_IDS.forEach((strategy, index) => {
      this.strategies[index].onPress(() => GlobalThis.dispatch({ type: 'SetStrategy', heroId: this.heroId, strategy }));
    });
  }

  protected redraw(): void {
    const { heroId } = this;
    const { state } = GlobalThis;
    const hero = findHero(state, heroId);
    const benched = hero !== undefined && state.bench.includes(hero);
    const fielded = asFielded(state, heroId);
    this.badge.show(heroId, hero !== undefined);
    this.sheet.show(fielded);
    this.growth.show(heroId);
    this.statsButton.show(words('hero.details'));
    this.standingLabel.string = hero
      ? words(benched ? 'hero.level.taken' : 'hero.level', { level: fielded.level })
      : arrivalWords(heroId);
    this.gearButton.show(words('hero.gear'));
    this.gearButton.node.active = hero !== undefined && !benched && isOpen(state, 'warehouse');
    this.strategySection.active = hero !== undefined;
    this.swapSection.active = benched;
    if (hero) this.drawStrategy(hero);
    if (benched) this.drawCompanions(state.party.filter(({ id }) => id !== LEADER));
  }

  private drawStrategy({ strategy }: HeroState): void {
    STRATEGY_IDS.forEach((id, index) => {
      this.strategies[index].show(words(`strategy.${id}`), id === strategy ? 'jade' : 'paper');
    });
    setProse(this.strategyHint, words(`strategy.${strategy}.hint`));
  }

  private drawCompanions(companions: readonly HeroState[]): void {
    companions.forEach(({ id, level }, index) => {
      this.companionLevels[index].show(words('hero.level', { level }), hue('ink'));
      const portrait = this.companions[index];
      portrait.spriteFrame = pictures.heroPortrait(id);
      viewOf(portrait.node, GameButton).onPress(() => this.replace(id));
    });
  }

  private replace(outgoing: HeroId): void {
    const incoming = this.heroId;
    if (GlobalThis.dispatch({ type: 'SwapHero', incoming, outgoing })) return;
    this.node.active = false;
    toast('success', 'toast.swapped', {
      incoming: words(`hero.${incoming}.name`),
      outgoing: words(`hero.${outgoing}.name`),
    });
  }
}
