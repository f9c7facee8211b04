import { _decorator, Font, Label, TTFFont } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { fetched } from '../shell/downloads';
import { viewOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';

const { ccclass, property, requireComponent } = _decorator;

/** Gives a title the brush face of the player's language: the Chinese one's Latin letters are hard to read. */
@ccclass('BrushFace')
@requireComponent(Label)
export class BrushFace extends StateView {
  @property({ type: Font, tooltip: 'For Chinese, until its brush face has loaded' }) private zh: Font = null!;
  @property(Font) private en: Font = null!;

  protected redraw(): void {
    const { language } = GlobalThis.settings;
    // The Chinese face is 600 KB, so the game starts without it, and English players never fetch it.
    viewOf(this.node, Label).font = language === 'zh' ? (fetched('fonts/brush_zh', TTFFont) ?? this.zh) : this.en;
  }
}
