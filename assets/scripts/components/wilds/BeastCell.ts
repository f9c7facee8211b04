import { _decorator, Label, Node, ProgressBar, Sprite } from 'cc';
import type { BeastKind } from '../../rules/systems/wilds';
import { beastPortrait } from '../beasts/beastPictures';
import { GameButton } from '../controls/GameButton';
import { controlPicture } from './wildsPictures';

const { ccclass, property } = _decorator;

interface Look {
  /** Left out, the cell is an empty place. */
  kind?: BeastKind;
  isChosen?: boolean;
  isDim?: boolean;
  note?: string;
  bar?: number;
}

/** A beast's portrait, to tap. */
@ccclass('BeastCell')
export class BeastCell extends GameButton {
  @property(Sprite) private portrait: Sprite = null!;
  @property({ type: Node, tooltip: 'Shown while it is chosen' }) private halo: Node = null!;
  @property(Label) private noteLabel: Label = null!;
  @property(ProgressBar) private bar: ProgressBar = null!;

  show({ kind, isChosen = false, isDim = false, note = '', bar }: Look): void {
    this.portrait.spriteFrame = kind ? beastPortrait(kind) : controlPicture('vacancy');
    this.portrait.grayscale = isDim;
    this.halo.active = isChosen;
    this.noteLabel.node.active = note !== '';
    this.noteLabel.string = note;
    this.bar.node.active = bar !== undefined;
    this.bar.progress = bar ?? 0;
  }
}
