// What Creator's builds also do to assets: drop the editor's ids, and shorten the uuids.
import { type Catalog, uuidsIn } from '../cc/assets/catalog';

const EDITOR_FIELDS = new Set(['_id', '_objFlags', '__expectedType__']);

export function slim(catalog: Catalog): Catalog {
  const numbers = new Map<unknown, string>(Object.keys(catalog.assets).map((uuid, index) => [uuid, String(index)]));
  const assets = Object.entries(catalog.assets).map(([uuid, record]) => [
    numbers.get(uuid),
    // A nested prefab has been filled in by now, and is no longer needed for that.
    record?.kind === 'graph' ? { ...record, needs: uuidsIn(JSON.stringify(record.objects)) } : record,
  ]);
  return JSON.parse(JSON.stringify({ ...catalog, assets: Object.fromEntries(assets) }), (key, value) =>
    EDITOR_FIELDS.has(key) ? undefined : (numbers.get(value) ?? value),
  );
}
