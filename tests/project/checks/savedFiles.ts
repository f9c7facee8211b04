import { readFileSync } from 'node:fs';
import path from 'node:path';
import { listAssets, readMeta } from '../../../tools/creator/assetFiles';
import { expandPrefabs } from '../../../tools/creator/expandPrefabs';

export type Entry = { __type__: string } & Record<string, unknown>;

export function readSavedFiles(assetsDir: string) {
  return listAssets(assetsDir)
    .filter((assetPath) => /\.(scene|prefab)$/.test(assetPath))
    .map((assetPath) => ({
      assetPath,
      entries: JSON.parse(readFileSync(path.join(assetsDir, assetPath), 'utf8')) as Entry[],
    }));
}

/** With their nested prefabs filled in. A part may wait for its instances to wire it, so it is seen only in those. */
export function readExpandedFiles(assetsDir: string) {
  const files = readSavedFiles(assetsDir);
  const byUuid = new Map(files.map(({ assetPath, entries }) => [readMeta(assetPath, assetsDir)?.uuid, entries]));
  return files
    .filter(({ assetPath }) => !assetPath.startsWith('prefabs/parts/'))
    .map(({ assetPath, entries }) => ({ assetPath, entries: expandPrefabs(entries, (uuid) => byUuid.get(uuid)) }));
}

/** The meta of every asset and sub-asset. */
export function readAllMetas(assetsDir: string) {
  return listAssets(assetsDir).flatMap((assetPath) => {
    const meta = readMeta(assetPath, assetsDir);
    return meta ? [meta, ...Object.values(meta.subMetas)] : [];
  });
}

/** Every value held under a key, at any depth. */
export function valuesOf(key: string, data: unknown): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => (name === key ? [value] : valuesOf(key, value)));
}
