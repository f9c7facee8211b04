import { _decorator, Component, Label, Sprite, type Color } from 'cc';

const { ccclass, property } = _decorator;

/** A word on a small coloured plaque. */
@ccclass('Tag')
export class Tag extends Component {
  @property(Sprite) private plaque: Sprite = null!;
  @property(Label) private word: Label = null!;

  show(word: string, colour: Readonly<Color>): void {
    this.word.string = word;
    this.plaque.color = colour;
  }
}
