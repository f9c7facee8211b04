import { _decorator, Label, Node } from 'cc';
import { STRATEGY_IDS } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import { pairingOf, partnersIn } from '../../data/pairings';
import { asFielded, idsOf, type HeroState } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { Choice } from '../lineup/Choice';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** Whom he would wait for: the one that he does, or else one who sets up his pairing, or else anybody. */
function likeliestCue({ id, follows }: HeroState, allies: readonly HeroId[]): HeroId | undefined {
  const pairing = pairingOf(id);
  const partners = pairing ? partnersIn(pairing) : [];
  return follows ?? allies.find((ally) => partners.includes(ally)) ?? allies[0];
}

/** When one hero casts, and what each other way would do to the odds. */
@ccclass('StrategyPopup')
export class StrategyPopup extends StateView {
  @property(Label) private skillLabel: Label = null!;
  @property({ type: [Choice], tooltip: 'In the order of STRATEGY_IDS' }) private strategies: Choice[] = [];
  @property(Label) private hintLabel: Label = null!;
  @property(Node) private allySection: Node = null!;
  @property([Choice]) private allies: Choice[] = [];

  /** Set it before opening the popup. */
  heroId: HeroId = LEADER;

  protected readonly triggers: Triggers = ['StrategyChanged', 'PartyChanged'];

  protected redraw(): void {
    const { heroId } = this;
    const { state } = GlobalThis;
    const hero = asFielded(state, heroId);
    const allies = idsOf(state.party).filter((id) => id !== heroId);
    const isAwaitedAway = hero.strategy === 'after_ally' && !allies.some((id) => id === hero.follows);
    this.skillLabel.string = `${words(`hero.${heroId}.name`)} · ${words(`hero.${heroId}.skill.name`)}`;
    setProse(this.hintLabel, words(isAwaitedAway ? 'strategy.no_cue' : `strategy.${hero.strategy}.hint`));
    STRATEGY_IDS.forEach((strategy, index) => {
      const follows = strategy === 'after_ally' ? likeliestCue(hero, allies) : undefined;
      this.strategies[index].show(words(`strategy.${strategy}`), {
        command: { type: 'SetStrategy', heroId, strategy, follows },
        isChosen: strategy === hero.strategy,
      });
    });

    this.allySection.active = allies.length > 0;
    this.allies.forEach((choice, index) => {
      choice.node.active = index < allies.length;
      if (!choice.node.active) return;
      choice.showHero(allies[index], {
        command: { type: 'SetStrategy', heroId, strategy: 'after_ally', follows: allies[index] },
        isChosen: allies[index] === hero.follows,
      });
    });
  }
}
