import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { ASSETS_DIR, listAssets, type Meta, readMeta, writeMeta } from './assetFiles';
import { stableUuid } from './uuid';

/** What Creator's importer for one kind of asset puts in its meta. */
type Import = Pick<Meta, 'ver' | 'importer'> & Partial<Pick<Meta, 'files' | 'subMetas' | 'userData'>>;

/**
 * An asset that two bundles need is built into the one of higher priority. The scenes' own is 7, so whatever a scene
 * names is either with it or in `resources`, and both of those are loaded with the game.
 */
function folderSettings(folder: string): Meta['userData'] {
  const bundle = { isBundle: true, bundleConfigID: 'default', bundleName: path.posix.basename(folder) };
  if (folder === 'resources') return { ...bundle, priority: 8 };
  return path.posix.dirname(folder) === 'bundles' ? { ...bundle, priority: 1 } : {};
}

/** Gives a meta to every asset that lacks one, and removes each meta whose asset is gone. */
export function syncMetas(assetsDir: string = ASSETS_DIR): void {
  const entries = new Set(listAssets(assetsDir));
  for (const entry of entries) {
    if (entry.endsWith('.meta')) {
      if (!entries.has(entry.slice(0, -'.meta'.length))) rmSync(path.join(assetsDir, entry));
    } else if (!entries.has(`${entry}.meta`)) {
      writeMeta(entry, metaOf(stableUuid(entry), importOf(entry, assetsDir)), assetsDir);
    }
  }
}

/** The uuid in an asset's meta, or the one that it will get. Scenes refer to it, so it must never change. */
export function uuidOf(assetPath: string, assetsDir: string): string {
  return readMeta(assetPath, assetsDir)?.uuid ?? stableUuid(assetPath);
}

export function metaOf(uuid: string, { ver, importer, files = [], subMetas = {}, userData = {} }: Import): Meta {
  return { ver, importer, imported: true, uuid, files, subMetas, userData };
}

function importOf(assetPath: string, assetsDir: string): Import {
  if (statSync(path.join(assetsDir, assetPath)).isDirectory()) {
    return { ver: '1.2.0', importer: 'directory', userData: folderSettings(assetPath) };
  }
  const { base, name, ext } = path.posix.parse(assetPath);
  switch (ext) {
    case '.ts':
      return { ver: '4.0.24', importer: 'typescript' };
    case '.scene':
      return { ver: '1.1.50', importer: 'scene', files: ['.json'] };
    case '.prefab':
      return { ver: '1.1.50', importer: 'prefab', files: ['.json'], userData: { syncNodeName: name } };
    case '.anim':
      return { ver: '2.0.4', importer: 'animation-clip', files: ['.bin'], userData: { name } };
    case '.ttf':
      return { ver: '1.0.1', importer: 'ttf-font', files: ['.json', base] };
    case '.mp3':
      return { ver: '1.0.0', importer: 'audio-clip', files: ['.json', ext], userData: { downloadMode: 0 } };
    default:
      throw new Error(`Cannot write a .meta for assets/${assetPath}: open the project in Creator to import it.`);
  }
}
