import { _decorator, Label, Node, Sprite } from 'cc';
import type { Nature } from '../../data/beasts/traits';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { beastPortrait } from './beastPictures';
import { traitNames } from './traitWords';

const { ccclass, property } = _decorator;

interface Look {
  /** Left out, the place is empty. */
  beast: Nature | undefined;
  /** What the place is for. */
  role: string;
  /** In place of its traits. An empty place needs one. */
  note?: string;
  isMarked?: boolean;
}

/** A place for one beast, with its name and traits. A tap chooses another. */
@ccclass('BeastRow')
export class BeastRow extends GameButton {
  @property({ type: Sprite, tooltip: 'Its ground, which is lit when it is marked' }) private card: Sprite = null!;
  @property({ type: Sprite, tooltip: "The beast's" }) private portrait: Sprite = null!;
  @property({ type: Node, tooltip: 'Stands where the portrait would' }) private vacancy: Node = null!;
  @property({ type: Label, tooltip: 'What the place is for, and who holds it' }) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its traits, or a note' }) private traitsLabel: Label = null!;

  show({ beast, role, note, isMarked = false }: Look): void {
    this.card.spriteFrame = pictures.ui(isMarked ? 'card_chosen' : 'card');
    this.portrait.spriteFrame = beast ? beastPortrait(beast.species) : null;
    this.vacancy.active = !beast;
    this.nameLabel.string = beast
      ? words('beasts.holder', { role, beast: words(`beast.${beast.species}.name`) })
      : role;
    this.traitsLabel.string = note ?? (beast ? traitNames(beast) : '');
  }
}
