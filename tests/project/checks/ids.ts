import { readComponentScripts } from '../../../tools/creator/componentScripts';
import { repeats } from './files';
import { readAllMetas, readSavedFiles, valuesOf } from './savedFiles';

const UUID_KEYS_IN_METAS = ['textureUuid', 'atlasUuid', 'imageUuidOrDatabaseUri', 'redirect'];

export function uuidFaults(assetsDir: string) {
  const metas = readAllMetas(assetsDir);
  const uuids = metas.map((meta) => meta.uuid);
  const dangling = (place: string, used: unknown[]) =>
    [...new Set(used)]
      .filter((uuid) => uuid !== '' && !uuids.includes(String(uuid)))
      .map((uuid) => `${place} refers to ${uuid}, which no asset has`);

  const usedByMetas = UUID_KEYS_IN_METAS.flatMap((key) => valuesOf(key, metas));
  return [
    ...repeats(uuids).map((uuid) => `more than one asset has the uuid ${uuid}`),
    ...dangling('a .meta', usedByMetas),
    ...readSavedFiles(assetsDir).flatMap(({ assetPath, entries }) =>
      dangling(assetPath, valuesOf('__uuid__', entries)),
    ),
  ];
}

export function objectIdFaults(assetsDir: string) {
  return readSavedFiles(assetsDir).flatMap(({ assetPath, entries }) => {
    const dangling = valuesOf('__id__', entries).filter((index) => !(Number(index) in entries));
    const owned = valuesOf('__id__', [...valuesOf('_children', entries), ...valuesOf('_components', entries)]);
    // An instance of another prefab carries that prefab's fileId, which a second instance repeats. A scene's is its id.
    const ids = entries
      .filter((entry) => !entry.instance && entry.root !== null)
      .map((entry) => entry._id || entry.fileId);
    return [
      ...dangling.map((index) => `${assetPath} has no object ${index}`),
      ...repeats(owned.map(String)).map((index) => `${assetPath} attaches object ${index} more than once`),
      ...repeats(ids.filter(Boolean).map(String)).map((id) => `${assetPath} repeats the id ${id}`),
    ];
  });
}

/** The engine only logs an unknown script, and loads the scene without it. */
export function scriptIdFaults(assetsDir: string) {
  const known = readComponentScripts(assetsDir).map((script) => script.typeId);
  return readSavedFiles(assetsDir).flatMap(({ assetPath, entries }) =>
    entries
      .filter((entry) => 'node' in entry && !entry.__type__.startsWith('cc.') && !known.includes(entry.__type__))
      .map((entry) => `${assetPath} uses the unknown script ${entry.__type__}`),
  );
}
