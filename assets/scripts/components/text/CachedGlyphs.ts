import { _decorator, Component, director, Label, view, type Scene } from 'cc';
import { viewOf } from '../shell/spawn';

const { ccclass, requireComponent } = _decorator;

/** The engine begins its cache of glyphs afresh with each scene. */
let cache: { scene: Scene | null; scale: number } | undefined;

/**
 * For a label in the CHAR cache mode. The engine keeps each glyph as it first painted it, and would set it too large or
 * too small once the window had been resized. From then on, the label is painted whole.
 */
@ccclass('CachedGlyphs')
@requireComponent(Label)
export class CachedGlyphs extends Component {
  protected onEnable(): void {
    this.checkScale();
  }

  protected update(): void {
    this.checkScale();
  }

  private checkScale(): void {
    const scene = director.getScene();
    // No glyph is painted below its own size.
    const scale = Math.max(view.getScaleX(), 1);
    if (cache?.scene !== scene) cache = { scene, scale };
    if (cache.scale !== scale) viewOf(this.node, Label).cacheMode = Label.CacheMode.NONE;
  }
}
