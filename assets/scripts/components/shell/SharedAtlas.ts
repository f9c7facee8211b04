import { _decorator, Component, dynamicAtlasManager, Label, Sprite, SpriteAtlas, sys } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { arrived } from './downloads';
import { isShared } from './sheets';

const { ccclass } = _decorator;

const SIDE = 4096;
const LOOK_SECONDS = 1;

function sheetsToShare(): SpriteAtlas[] {
  const { region } = GlobalThis.game.stage.level;
  return arrived(SpriteAtlas).flatMap(([path, atlas]) => (isShared(path, region) ? [atlas] : []));
}

/**
 * Has the engine copy this scene's atlases and steady labels into one texture, so that they draw in a few calls.
 * A native build frees its images once they are uploaded, so it has nothing to copy from.
 */
@ccclass('SharedAtlas')
export class SharedAtlas extends Component {
  private packed: SpriteAtlas[] = [];

  protected onEnable(): void {
    dynamicAtlasManager.enabled = sys.isBrowser;
    if (!sys.isBrowser) return;
    dynamicAtlasManager.textureSize = SIDE;
    dynamicAtlasManager.maxAtlasCount = 2;
    // The atlases have padding of their own.
    dynamicAtlasManager.textureBleeding = false;
    this.pack();
    this.schedule(this.repackIfStale, LOOK_SECONDS);
  }

  protected onDisable(): void {
    dynamicAtlasManager.enabled = false;
  }

  /** By itself the engine packs only small textures. The atlases go first, so that they share one shelf. */
  private pack(): void {
    dynamicAtlasManager.reset();
    this.packed = sheetsToShare();
    for (const frame of this.packed.flatMap((atlas) => atlas.getSpriteFrames())) {
      if (!frame) continue;
      frame.packable = true;
      dynamicAtlasManager.packToDynamicAtlas(this, frame);
    }
  }

  /** The engine never reuses the room of a label that has changed, nor of an atlas that is released. */
  private repackIfStale(): void {
    const { atlasCount } = dynamicAtlasManager;
    if (atlasCount === 0 || (atlasCount === 1 && sheetsToShare().every((atlas) => this.packed.includes(atlas)))) return;
    const drawn = [...this.getComponentsInChildren(Sprite), ...this.getComponentsInChildren(Label)];
    const showing = drawn.filter(({ enabledInHierarchy }) => enabledInHierarchy);
    for (const each of showing) each.enabled = false;
    this.pack();
    for (const each of showing) each.enabled = true;
  }
}
