import { _decorator, Label, Node } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import { pairingOf, partnersIn } from '../../data/pairings';
import { asFielded, idsOf, type HeroState } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { Choice } from '../lineup/Choice';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { StrategyChoice } from './StrategyChoice';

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
  @property({ type: [StrategyChoice], tooltip: 'In any order: each names its strategy' })
  private strategies: StrategyChoice[] = [];
  @property({ type: Label, tooltip: 'Explains the chosen strategy' }) private hintLabel: Label = null!;
  @property({ type: Node, tooltip: 'Hidden while he has no ally' }) private allySection: Node = null!;
  @property({ type: [Choice], tooltip: 'Those whose skill he could wait for, filled in order' })
  private allies: Choice[] = [];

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
    for (const { strategy, choice } of this.strategies) {
      const follows = strategy === 'after_ally' ? likeliestCue(hero, allies) : undefined;
      choice.show(words(`strategy.${strategy}`), {
        command: { type: 'SetStrategy', heroId, strategy, follows },
        isChosen: strategy === hero.strategy,
      });
    }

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
