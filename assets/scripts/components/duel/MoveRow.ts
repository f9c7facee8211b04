import { _decorator, Label, Sprite } from 'cc';
import { isRemedy, MOVES } from '../../data/duel/moves';
import type { RemedyId } from '../../data/duel/remedies';
import type { SkillId } from '../../data/duel/skills';
import { countOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { amount, words } from '../text/words';
import { moveIcon } from './looks';
import { moveName, moveWords } from './words';

const { ccclass, property } = _decorator;

export interface MoveOffer {
  move: SkillId | RemedyId;
  usable: boolean;
  /** For a skill that is still to come. */
  learnedAt?: number;
  /** What a boss's rule makes of it just now. It is shown in place of the effect. */
  verdict?: 'overheard' | 'quells';
}

function costWords({ move, learnedAt }: MoveOffer): string {
  if (learnedAt !== undefined) return words('duel.learned_at', { level: learnedAt });
  return isRemedy(move) ? `×${amount(countOf(GlobalThis.state, move))}` : words('duel.mp', { mp: MOVES[move].mp ?? 0 });
}

/** A skill or a remedy: what it does and what it costs. */
@ccclass('MoveRow')
export class MoveRow extends GameButton {
  @property({ type: Sprite, tooltip: 'Grey if the move cannot be made, lit if it stops a bell' }) private card: Sprite =
    null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its MP, how many are left, or the level that teaches it' }) private cost: Label =
    null!;
  @property({ type: Label, tooltip: 'What it does, in figures' }) private effect: Label = null!;
  @property(Label) private blurb: Label = null!;

  show(offer: MoveOffer): void {
    const { move, usable, verdict } = offer;
    this.node.name = move;
    this.card.spriteFrame = pictures.ui(!usable ? 'card_locked' : verdict === 'quells' ? 'card_chosen' : 'card');
    this.icon.spriteFrame = moveIcon(move);
    this.icon.grayscale = !usable || verdict === 'overheard';
    this.nameLabel.string = moveName(move);
    this.cost.string = costWords(offer);
    this.cost.color = hue(usable ? 'jade' : 'darkRed');
    this.effect.string = verdict ? words(`duel.move.${verdict}`) : moveWords(move);
    this.effect.color = hue(verdict === undefined ? 'ink' : verdict === 'quells' ? 'jade' : 'darkRed');
    this.blurb.string = words(isRemedy(move) ? `item.${move}.blurb` : `move.${move}.blurb`);
  }
}
