import { _decorator, Component, director, dynamicAtlasManager, Label, Sprite, SpriteAtlas, sys, type Node } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { arrived } from './downloads';
import { spareNodes } from './Pool';
import { isShared } from './sheets';

const { ccclass } = _decorator;

const SIDE = 4096;
const LOOK_SECONDS = 1;

function sheetsToShare(): SpriteAtlas[] {
  const { region } = GlobalThis.game.stage.level;
  return arrived(SpriteAtlas).flatMap(([path, atlas]) => (isShared(path, region) ? [atlas] : []));
}

function drawnUnder(root: Node | null): (Sprite | Label)[] {
  return root ? [...root.getComponentsInChildren(Sprite), ...root.getComponentsInChildren(Label)] : [];
}

function showingUnder(root: Node | null): Component[] {
  return drawnUnder(root).filter(({ enabledInHierarchy }) => enabledInHierarchy);
}

/** Engine 3.8.4 batches by the texture that each had when it was first built, and does not see a frame move. */
function forgetTextures(): void {
  for (const { renderData } of [director.getScene(), ...spareNodes()].flatMap(drawnUnder)) {
    if (renderData) renderData.textureDirty = true;
  }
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
    // Those under this node are only now waking, and have not been drawn.
    const waking = new Set(showingUnder(this.node));
    this.pack(showingUnder(director.getScene()).filter((each) => !waking.has(each)));
    this.schedule(this.repackIfStale, LOOK_SECONDS);
  }

  protected onDisable(): void {
    dynamicAtlasManager.enabled = false;
  }

  /**
   * By itself the engine packs only small textures. The atlases go first, so that they share one shelf. What was drawn
   * from the old texture finds the new one as it wakes.
   */
  private pack(drawn: readonly Component[]): void {
    for (const each of drawn) each.enabled = false;
    dynamicAtlasManager.reset();
    this.packed = sheetsToShare();
    for (const frame of this.packed.flatMap((atlas) => atlas.getSpriteFrames())) {
      if (!frame) continue;
      frame.packable = true;
      dynamicAtlasManager.packToDynamicAtlas(this, frame);
    }
    forgetTextures();
    for (const each of drawn) each.enabled = true;
  }

  /** The engine never reuses the room of a label that has changed, nor of an atlas that is released. */
  private repackIfStale(): void {
    const { atlasCount } = dynamicAtlasManager;
    if (atlasCount === 0 || (atlasCount === 1 && sheetsToShare().every((atlas) => this.packed.includes(atlas)))) return;
    this.pack(showingUnder(director.getScene()));
  }
}
