// What Creator's builds also do to assets: drop the editor's ids and links, and shorten the uuids.
import type { Catalog, SavedObject } from '../cc/assets/catalog';

const EDITOR_FIELDS = new Set(['_id', '_objFlags', '_prefab', '__prefab', '__editorExtras__', '__expectedType__']);

/** A nested prefab's link stays, so that the player can refuse it. */
function withoutLinks(objects: readonly SavedObject[]): SavedObject[] {
  const kept = objects.filter((saved) => !saved.__type__.endsWith('PrefabInfo') || saved.instance);
  const places = new Map(kept.map((saved, index) => [saved, index]));
  return revived(kept, (key, value) => {
    if (EDITOR_FIELDS.has(key)) return undefined;
    return key === '__id__' ? places.get(objects[value as number]) : value;
  });
}

function revived<T>(data: T, revive: (key: string, value: unknown) => unknown): T {
  return JSON.parse(JSON.stringify(data), revive);
}

export function slim(catalog: Catalog): Catalog {
  const numbers = new Map<unknown, string>(Object.keys(catalog.assets).map((uuid, index) => [uuid, String(index)]));
  const assets = Object.entries(catalog.assets).map(([uuid, record]) => [
    numbers.get(uuid),
    record?.kind === 'graph' ? { ...record, objects: withoutLinks(record.objects) } : record,
  ]);
  return revived({ ...catalog, assets: Object.fromEntries(assets) }, (_, value) => numbers.get(value) ?? value);
}
