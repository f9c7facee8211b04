import { _decorator, Label, Node } from 'cc';
import { MOVES, type MoveId } from '../../data/duel/moves';
import {
  awaitsOrder,
  isOverheard,
  moveOf,
  moveRefusal,
  reachesAll,
  stopsBell,
  usefulTargets,
  type Duel,
} from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { TextButton } from '../controls/TextButton';
import { requests } from '../shell/requests';
import { travelTo } from '../shell/scenes';
import { words } from '../text/words';
import { DuelField } from './DuelField';
import { DuelView } from './DuelView';
import { MoveList, remediesInHand, skillOffers } from './MoveList';
import type { MoveOffer } from './MoveRow';
import { PartyCards } from './PartyCards';
import { TargetCard } from './TargetCard';
import { fighterName, moveName } from './words';

const { ccclass, property } = _decorator;

/** How far the player has got with an order. */
type Step = { at: 'commands' | 'skills' | 'items' } | { at: 'target'; move: MoveId };

function verdictOn(duel: Duel, move: MoveId): MoveOffer['verdict'] {
  if (isOverheard(duel, move)) return 'overheard';
  return stopsBell(duel, MOVES[move]) ? 'quells' : undefined;
}

/** Takes an order in up to three taps: the command, the skill or remedy, and the target. */
@ccclass('CommandPanel')
export class CommandPanel extends DuelView {
  @property(DuelField) private field: DuelField = null!;
  @property({ type: PartyCards, tooltip: 'A tap on a card aims at that fighter' }) private party: PartyCards = null!;
  @property({ type: Label, tooltip: 'Whose turn it is, or what to choose' }) private prompt: Label = null!;
  @property({ type: Node, tooltip: 'Hidden while a target is chosen' }) private commands: Node = null!;
  @property(TextButton) private attack: TextButton = null!;
  @property(TextButton) private skills: TextButton = null!;
  @property(TextButton) private items: TextButton = null!;
  @property(TextButton) private defend: TextButton = null!;
  @property({ type: Node, tooltip: 'Comes up with the skills or the remedies' }) private sheet: Node = null!;
  @property(Label) private sheetTitle: Label = null!;
  @property({ type: MoveList, tooltip: 'On the sheet' }) private list: MoveList = null!;
  @property({ type: Node, tooltip: 'Shown while a target is chosen' }) private targets: Node = null!;
  @property({ type: [TargetCard], tooltip: 'Three, filled from the left' }) private targetCards: TargetCard[] = [];
  @property({ type: [GameButton], tooltip: 'Each goes back to the commands' }) private backButtons: GameButton[] = [];
  @property({ type: GameButton, tooltip: 'To the road. The battle waits' }) private leaveButton: GameButton = null!;

  private step: Step = { at: 'commands' };

  protected listen(): void {
    this.attack.onPress(() => this.choose('attack'));
    this.defend.onPress(() => this.choose('defend'));
    this.skills.onPress(() => this.goTo({ at: 'skills' }));
    this.items.onPress(() => this.goTo({ at: 'items' }));
    for (const button of this.backButtons) button.onPress(() => this.goTo({ at: 'commands' }));
    for (const { button, slot } of this.field.fighters) button.onPress(() => this.aimAt(slot));
    for (const card of this.party.cards) card.onPress(() => this.aimAt(card.slot));
    // The battle waits, and the story's tab leads back to it.
    this.leaveButton.onPress(() => travelTo('Main'));
    requests.on('Back', () => (this.step.at === 'commands' ? travelTo('Main') : this.goTo({ at: 'commands' })), this);
  }

  protected draw(duel: Duel): void {
    const ready = awaitsOrder(duel) && !GlobalThis.state.duel.auto;
    if (!ready) this.step = { at: 'commands' };
    const { step } = this;
    this.prompt.string = this.promptWords(duel);

    this.commands.active = step.at !== 'target';
    const isHeard = isOverheard(duel, 'attack');
    this.attack.show(
      isHeard ? words('duel.attack_heard.name') : moveName('attack'),
      !ready ? 'disabled' : isHeard ? 'paper' : 'red',
    );
    this.skills.show(words('duel.skills.name'), ready ? 'jade' : 'disabled');
    this.items.show(words('duel.items.name'), ready ? 'paper' : 'disabled');
    this.defend.show(moveName('defend'), ready ? 'paper' : 'disabled');

    this.sheet.active = step.at === 'skills' || step.at === 'items';
    if (this.sheet.active) this.drawSheet(duel);
    this.targets.active = step.at === 'target';
    if (step.at === 'target') this.drawTargets(duel, step.move);
    else this.field.offer([]);
  }

  private promptWords(duel: Duel): string {
    if (duel.outcome !== null) return '';
    if (GlobalThis.state.duel.auto) return words('duel.prompt.auto');
    if (this.step.at === 'target') return words('duel.prompt.target', { move: moveName(this.step.move) });
    return words('duel.prompt.turn', { name: fighterName(duel, duel.queue[0]) });
  }

  private drawSheet(duel: Duel): void {
    const { state } = GlobalThis;
    const [by] = duel.queue;
    const showsSkills = this.step.at === 'skills';
    const listed = showsSkills ? skillOffers(by) : remediesInHand().map((move) => ({ move }));
    this.sheetTitle.string = showsSkills
      ? words('duel.sheet', { name: fighterName(duel, by), mp: duel.units[by].mp })
      : words('duel.sheet.items');
    const offers = listed.map((offer) => ({
      ...offer,
      usable: !moveRefusal(state, duel, by, offer.move),
      verdict: verdictOn(duel, offer.move),
    }));
    this.list.show(offers, (move) => this.choose(move));
  }

  private drawTargets(duel: Duel, move: MoveId): void {
    const slots = usefulTargets(duel, duel.queue[0], moveOf(duel.units[duel.queue[0]], move));
    this.field.offer(slots);
    this.targetCards.forEach((card, index) => {
      card.node.active = index < slots.length;
      if (!card.node.active) return;
      card.show(duel, { move, target: slots[index] });
      card.onPress(() => this.aimAt(slots[index]));
    });
  }

  /** Giving an order takes the party off auto. */
  private goTo(step: Step): void {
    const { battle, auto, fast } = GlobalThis.state.duel;
    if (auto) GlobalThis.dispatch({ type: 'SetDuelPace', auto: false, fast });
    this.step = step;
    if (battle) this.draw(battle);
  }

  /** With no choice of target to make, the order goes at once; so does one that will be refused, to say why. */
  private choose(move: MoveId): void {
    const { state } = GlobalThis;
    const { battle } = state.duel;
    if (!battle || !awaitsOrder(battle)) return this.goTo({ at: 'commands' });
    const [by] = battle.queue;
    const slots = moveRefusal(state, battle, by, move)
      ? [by]
      : usefulTargets(battle, by, moveOf(battle.units[by], move));
    if (slots.length > 1 && !reachesAll(MOVES[move].aim)) this.goTo({ at: 'target', move });
    else this.order(move, slots[0]);
  }

  private aimAt(slot: number): void {
    if (this.step.at === 'target') this.order(this.step.move, slot);
  }

  private order(move: MoveId, target: number): void {
    if (!GlobalThis.dispatch({ type: 'DuelAct', move, target })) this.goTo({ at: 'commands' });
  }
}
