import { _decorator, Component, Label, Node } from 'cc';
import { hue } from '../shell/colours';
import type { StatLine } from './statLines';

const { ccclass, property } = _decorator;

@ccclass('StatRow')
export class StatRow extends Component {
  @property({ type: Node, tooltip: 'Sets a total off from its parts' }) private band: Node = null!;
  @property(Label) private caption: Label = null!;
  @property(Label) private value: Label = null!;

  show({ caption, value, isTotal }: StatLine): void {
    this.band.active = isTotal;
    this.caption.string = caption;
    this.value.string = value;
    this.caption.color = hue(isTotal ? 'cream' : 'muted');
    this.value.color = hue(isTotal ? 'gold' : 'ink');
  }
}
