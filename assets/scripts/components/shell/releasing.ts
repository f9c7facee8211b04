// Lets go of the atlases of a region, a scene or a popup that has been left.
import { Sprite, SpriteAtlas, type Node, type SpriteFrame } from 'cc';
import { arrived, release } from './downloads';
import { spareNodes } from './Pool';
import { requests } from './requests';
import { sheet } from './sheets';

/** Long enough that a story battle, or a look at another tab, does not have all of a scene decoded again. */
const IDLE_MS = 30_000;

function idleSheets(): [string, SpriteAtlas][] {
  return arrived(SpriteAtlas, IDLE_MS);
}

function holds(atlas: SpriteAtlas, frame: SpriteFrame | null): frame is SpriteFrame {
  return frame !== null && atlas.getSpriteFrame(frame.name) === frame;
}

/** An atlas stays while a showing sprite draws from it, or a showing view asks for it as it redraws. */
export function releaseIdleSheets(scene: Node): void {
  if (idleSheets().length === 0) return;
  // A roll call: each view redraws, and so asks again for the atlases that it needs.
  requests.emit({ type: 'PicturesArrived' });
  if (idleSheets().length === 0) return;
  const sprites = [scene, ...spareNodes()].flatMap((root) => root.getComponentsInChildren(Sprite));
  for (const [path, atlas] of idleSheets()) {
    const holders = sprites.filter(({ spriteFrame }) => holds(atlas, spriteFrame));
    if (holders.some(({ enabledInHierarchy }) => enabledInHierarchy)) sheet(path);
    else {
      // Waking a sprite with a freed frame would crash. A frame that a prefab names has another holder, and lives on.
      for (const sprite of holders) if (sprite.spriteFrame?.refCount === 1) sprite.spriteFrame = null;
      release(path);
    }
  }
}
