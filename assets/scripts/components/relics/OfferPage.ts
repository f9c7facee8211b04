import { _decorator, Label, Node } from 'cc';
import type { RelicId } from '../../data/relics';
import {
  isSatchelFull,
  leastFavoured,
  mostRelics,
  picksLeft,
  recommendedRelic,
  waitingOffers,
} from '../../rules/systems/relics';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { nextOf } from '../controls/nextOf';
import { TextButton } from '../controls/TextButton';
import { ask } from '../popups/openPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { Appraisal } from './Appraisal';
import { RelicCard } from './RelicCard';
import { relicNames } from './relicWords';

const { ccclass, property } = _decorator;

function takeSuggested(): void {
  const before = GlobalThis.state.relics.held;
  if (GlobalThis.dispatch({ type: 'PickRecommendedRelics' })) return;
  const taken = GlobalThis.state.relics.held.filter((id) => !before.includes(id));
  if (taken.length > 0) toast('reward', 'toast.relics_taken', { names: relicNames(taken) }, 'relics');
  else toast('info', 'toast.relics_kept', {}, 'relics');
}

/** It asks first if that may cost a relic that is held. */
function offerSuggested(): void {
  const { game, state } = GlobalThis;
  if (state.relics.held.length + waitingOffers(state) <= mostRelics(game)) return takeSuggested();
  ask({
    title: 'relics.trade.title',
    loss: () => words('relics.trade.loss'),
    yes: 'relics.trade.yes',
    act: takeSuggested,
  });
}

function offerToPass(): void {
  ask({
    title: 'relics.pass.title',
    loss: () => words('relics.pass.loss', { names: relicNames(GlobalThis.state.relics.offer) }),
    yes: 'relics.pass.yes',
    act: () => GlobalThis.dispatch({ type: 'PassOffer' }),
  });
}

/** The first offer that waits. The next takes its place as soon as it is settled. */
@ccclass('OfferPage')
export class OfferPage extends StateView {
  @property(Label) private termsLabel: Label = null!;
  @property({ type: Label, tooltip: 'Names the fight by which the relics are weighed' })
  private fightLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shows once no more can be held' }) private tradeRow: Node = null!;
  @property({ type: Label, tooltip: 'Names the relic that would be given up' }) private tradeLabel: Label = null!;
  @property(GameButton) private previousButton: GameButton = null!;
  @property(GameButton) private nextButton: GameButton = null!;
  @property({ type: [RelicCard], tooltip: 'One for each relic of an offer, filled in order' })
  private cards: RelicCard[] = [];
  @property(TextButton) private passButton: TextButton = null!;
  @property(TextButton) private suggestedButton: TextButton = null!;

  protected readonly triggers: Triggers = ['RelicPicked', 'OfferPassed', 'BattleWon'];
  private known: { held: string; appraisal: Appraisal } | undefined;
  private replacing: RelicId | undefined;

  protected onLoad(): void {
    this.previousButton.onPress(() => this.stepTrade(-1));
    this.nextButton.onPress(() => this.stepTrade(1));
    this.passButton.onPress(offerToPass);
    this.suggestedButton.onPress(offerSuggested);
  }

  protected onDisable(): void {
    this.known = undefined;
    super.onDisable();
  }

  protected redraw(): void {
    const { game, state } = GlobalThis;
    const { offer } = state.relics;
    if (offer.length === 0) return;
    const appraisal = this.appraise();
    const { replacing } = this;
    const suggested = recommendedRelic(game, replacing);
    const count = waitingOffers(state);
    this.termsLabel.string = words(picksLeft(game) > 1 ? 'relics.take_two' : 'relics.take_one');
    this.fightLabel.string = words('relics.rehearsed', { level: appraisal.level, stage: stageWords(appraisal.stage) });
    this.tradeRow.active = replacing !== undefined;
    if (replacing) this.tradeLabel.string = words('relics.replacing', { name: relicNames([replacing]) });
    this.cards.forEach((card, at) => {
      const relic = offer[at];
      card.node.active = at < offer.length;
      if (at >= offer.length) return;
      card.offer({ relic, replacing, isSuggested: relic === suggested, verdict: appraisal.of(relic, replacing) });
    });
    this.passButton.show(words('relics.pass'));
    this.suggestedButton.show(words(count > 1 ? 'relics.one_tap.all' : 'relics.one_tap', { count }), 'red');
  }

  /** Afresh whenever what is held has changed. */
  private appraise(): Appraisal {
    const { game, state } = GlobalThis;
    const held = state.relics.held.join();
    if (this.known?.held !== held) {
      this.known = { held, appraisal: new Appraisal(game) };
      this.replacing = isSatchelFull(game) ? leastFavoured(game) : undefined;
    }
    return this.known.appraisal;
  }

  private stepTrade(step: number): void {
    this.replacing = nextOf(GlobalThis.state.relics.held, this.replacing, step);
    this.redraw();
  }
}
