import { _decorator, Component, Label, Node } from 'cc';
import type { Hue } from '../../data/palette';
import { hue } from '../shell/colours';
import type { StatLine } from './statLines';

const { ccclass, property } = _decorator;

const HUES: Record<StatLine['tier'], readonly [caption: Hue, value: Hue]> = {
  total: ['cream', 'gold'],
  factor: ['ink', 'darkRed'],
  part: ['muted', 'muted'],
};

@ccclass('StatRow')
export class StatRow extends Component {
  @property({ type: Node, tooltip: 'Sets a total off from its parts' }) private band: Node = null!;
  @property(Label) private caption: Label = null!;
  @property(Label) private value: Label = null!;

  show({ caption, value, tier }: StatLine): void {
    const [captionHue, valueHue] = HUES[tier];
    this.band.active = tier === 'total';
    this.caption.string = tier === 'part' ? `· ${caption}` : caption;
    this.value.string = value;
    this.caption.color = hue(captionHue);
    this.value.color = hue(valueHue);
  }
}
