/** An object that gets an entry of its own in a scene or prefab. Others point to it by its index. */
export class SavedObject {
  constructor(
    readonly type: string,
    public fields: Record<string, unknown> = {},
  ) {}
}

/** What Creator saves first for every asset, node and component. */
export function objectHeader(name: string): Record<string, unknown> {
  return { _name: name, _objFlags: 0, __editorExtras__: {} };
}

/** Like Creator, numbers objects as it first meets them, depth first, and ends with no newline. */
export function serialize(root: SavedObject): string {
  const entries: Record<string, unknown>[] = [];
  const indexes = new Map<SavedObject, number>();

  const save = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(save);
    if (!(value instanceof SavedObject)) return value;
    if (!indexes.has(value)) {
      const entry: Record<string, unknown> = { __type__: value.type };
      indexes.set(value, entries.push(entry) - 1);
      for (const [key, field] of Object.entries(value.fields)) entry[key] = save(field);
    }
    return { __id__: indexes.get(value) };
  };
  save(root);
  return JSON.stringify(entries, null, 2);
}
