import { _decorator, Component, RichText } from 'cc';
import { PALETTE, type Hue } from '../../data/palette';
import { setMarkup } from '../text/prose';

const { ccclass, property } = _decorator;

/** Markup for a line of a note. The game's own words hold nothing that needs escaping. */
export function tinted(hue: Hue, text: string): string {
  return `<color=${PALETTE[hue]}>${text}</color>`;
}

/** Lines of text in a box that its Layout keeps as tall as they are. With no lines, it takes no room. */
@ccclass('Note')
export class Note extends Component {
  @property(RichText) private text: RichText = null!;

  show(lines: readonly string[]): void {
    this.node.active = lines.length > 0;
    setMarkup(this.text, lines.join('\n'));
  }
}
