import { _decorator, Font, Label } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { viewOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';

const { ccclass, property, requireComponent } = _decorator;

/** Gives a title the brush face of the player's language: the Chinese one's Latin letters are hard to read. */
@ccclass('BrushFace')
@requireComponent(Label)
export class BrushFace extends StateView {
  @property(Font) private zh: Font = null!;
  @property(Font) private en: Font = null!;

  protected redraw(): void {
    viewOf(this.node, Label).font = this[GlobalThis.settings.language];
  }
}
