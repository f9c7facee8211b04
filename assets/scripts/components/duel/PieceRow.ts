import { _decorator, Component, Label, Node, Sprite, UITransform } from 'cc';
import { partOf, PIECES, type PieceId } from '../../data/duel/equipment';
import type { GameState } from '../../rules';
import { holdingOf, statsWearing, wornBy, wornOn, wornWith } from '../../rules/systems/duel';
import { purchaseRefusal, wareCost } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { viewOf } from '../shell/spawn';
import { setProse } from '../text/prose';
import { price, words } from '../text/words';
import { piecePicture } from './looks';
import { knackWords } from './pieceWords';
import { StatChange } from './StatChange';
import { pilgrimName } from './words';

const { ccclass, property } = _decorator;

const BARE_HEIGHT = 214;
const NOTE_HEIGHT = 30;

/** What else putting it on would do: the knack that is lost, and whom it is taken from. */
function notesOn(state: GameState, piece: PieceId, slot: number): string[] {
  const old = wornOn(state, slot, partOf(piece));
  const lost = old && old !== piece ? PIECES[old].knack : undefined;
  const wearer = holdingOf(state, piece)?.wearer ?? slot;
  return [
    lost && words('duel.piece.loses', { knack: knackWords(lost) }),
    wearer !== slot && words('duel.piece.taken_from', { name: pilgrimName(wearer) }),
  ].flatMap((note) => note || []);
}

/** A weapon or armour, what it would do to one fighter, and the button that buys it, puts it on or takes it off. */
@ccclass('PieceRow')
export class PieceRow extends Component {
  @property({ type: Sprite, tooltip: 'Lit while he wears it' }) private card: Sprite = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private blurb: Label = null!;
  @property({ type: Label, tooltip: 'Its price, or where it is worn' }) private status: Label = null!;
  @property({ type: Node, tooltip: 'Beside a price' }) private coin: Node = null!;
  @property({ type: [StatChange], tooltip: 'One for each stat' }) private changes: StatChange[] = [];
  @property({ type: Label, tooltip: 'What it does beyond stats, if anything' }) private knack: Label = null!;
  @property({ type: Label, tooltip: 'What else is given up: up to two lines, which the row grows to hold' })
  private notes: Label = null!;
  @property({ type: TextButton, tooltip: 'Buy, wear or take off' }) private button: TextButton = null!;

  show(piece: PieceId, slot: number): void {
    const { state } = GlobalThis;
    const holding = holdingOf(state, piece);
    const isWorn = holding?.wearer === slot;
    this.node.name = piece;
    this.card.spriteFrame = pictures.ui(isWorn ? 'card_chosen' : 'card');
    this.icon.spriteFrame = piecePicture(piece);
    this.nameLabel.string = words(`piece.${piece}.name`);
    setProse(this.blurb, words(`piece.${piece}.blurb`));

    // For what he has on, the change is the one that it has made.
    const before = statsWearing(
      state,
      slot,
      wornBy(state, slot).filter((other) => other !== piece),
    );
    const after = statsWearing(state, slot, wornWith(state, slot, piece));
    for (const change of this.changes) change.show(before, after);
    const { knack } = PIECES[piece];
    this.knack.string = knack ? knackWords(knack) : '';
    const notes = notesOn(state, piece, slot);
    this.notes.node.active = notes.length > 0;
    this.notes.string = notes.join('\n');
    viewOf(this.node, UITransform).height = BARE_HEIGHT + (notes.length + (knack ? 1 : 0)) * NOTE_HEIGHT;

    this.coin.active = !holding;
    if (holding) this.offerToWear(piece, slot, isWorn);
    else this.offerToBuy(piece, slot);
  }

  private offerToWear(piece: PieceId, slot: number, isWorn: boolean): void {
    this.status.string = words(`duel.part.${partOf(piece)}`);
    this.button.show(words(isWorn ? 'duel.piece.take_off' : 'duel.piece.wear'), isWorn ? 'paper' : 'jade');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'WearPiece', piece, wearer: isWorn ? null : slot }));
  }

  private offerToBuy(piece: PieceId, slot: number): void {
    const refusal = purchaseRefusal(GlobalThis.state, piece);
    const missing = refusal?.reason === 'not_enough_gold' ? words('trade.need', { gold: price(refusal.missing) }) : '';
    this.status.string = price(wareCost(GlobalThis.state, piece));
    this.button.show(missing || words('duel.piece.buy'), refusal ? 'disabled' : 'jade');
    this.button.onPress(
      () =>
        GlobalThis.dispatch({ type: 'BuyPiece', piece }) ??
        GlobalThis.dispatch({ type: 'WearPiece', piece, wearer: slot }),
    );
  }
}
