import { _decorator, Font, Label, TTFFont } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { fetched } from '../shell/downloads';
import { viewOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { hasWholeFace } from './face';

const { ccclass, property, requireComponent } = _decorator;

/** It is 600 KB, so it waits for the text face, and English players never fetch it. */
function chineseBrush(): Font | null {
  return hasWholeFace() ? fetched('fonts/brush_zh', TTFFont) : null;
}

/** Gives a title the brush face of the player's language: the Chinese one's Latin letters are hard to read. */
@ccclass('BrushFace')
@requireComponent(Label)
export class BrushFace extends StateView {
  @property({ type: Font, tooltip: 'For Chinese, until its brush face has loaded' }) private zh: Font = null!;
  @property({ type: Font, tooltip: 'For English' }) private en: Font = null!;

  protected redraw(): void {
    viewOf(this.node, Label).font = GlobalThis.settings.language === 'zh' ? (chineseBrush() ?? this.zh) : this.en;
  }
}
