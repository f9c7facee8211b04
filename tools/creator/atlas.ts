import path from 'node:path';
import plist from 'plist';
import { ASSETS_DIR, writeAsset, writeMeta } from './assetFiles';
import { type AtlasFrame, atlasMeta, centreOffset, imageMeta, type PixelSize } from './imageMetas';
import { uuidOf } from './meta';

export type { AtlasFrame };

/** Writes an atlas's PNG, its format 3 plist and the metas of both. The path has no extension. */
export function writeAtlas(
  assetPath: string,
  png: Buffer,
  size: PixelSize,
  frames: readonly AtlasFrame[],
  assetsDir: string = ASSETS_DIR,
): void {
  const name = path.posix.basename(assetPath);
  const [pngPath, plistPath] = [`${assetPath}.png`, `${assetPath}.plist`];
  const imageUuid = uuidOf(pngPath, assetsDir);

  writeMeta(plistPath, atlasMeta(uuidOf(plistPath, assetsDir), imageUuid, name, frames), assetsDir);
  writeMeta(pngPath, imageMeta(imageUuid, name, size), assetsDir);
  writeAsset(plistPath, plistText(`${name}.png`, size, frames), assetsDir);
  writeAsset(pngPath, png, assetsDir);
}

function plistText(imageName: string, size: PixelSize, frames: readonly AtlasFrame[]): string {
  const metadata = {
    format: 3,
    pixelFormat: 'RGBA8888',
    premultiplyAlpha: false,
    realTextureFileName: imageName,
    size: pair(size.width, size.height),
    textureFileName: imageName,
  };
  const entries = frames.map((frame) => [`${frame.name}.png`, plistFrame(frame)] as const);
  return `${plist.build({ frames: Object.fromEntries(entries), metadata })}\n`;
}

function plistFrame(frame: AtlasFrame): plist.PlistObject {
  const { offsetX, offsetY } = centreOffset(frame);
  return {
    aliases: [],
    spriteOffset: pair(offsetX, offsetY),
    spriteSize: pair(frame.width, frame.height),
    spriteSourceSize: pair(frame.rawWidth, frame.rawHeight),
    textureRect: pair(pair(frame.x, frame.y), pair(frame.width, frame.height)),
    textureRotated: false,
  };
}

function pair(first: number | string, second: number | string): string {
  return `{${first},${second}}`;
}
