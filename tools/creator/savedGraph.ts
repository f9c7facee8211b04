// A scene or prefab is a list of objects that name each other by index. Here they are joined up, and listed again.

/** One entry of a .scene or .prefab file. */
export interface Entry {
  readonly __type__: string;
  readonly [field: string]: unknown;
}

/** An object that has an entry of its own, with its links followed. */
export class SavedObject {
  constructor(
    readonly type: string,
    public fields: Record<string, unknown> = {},
  ) {}
}

/** Gives the file's first object. With `root`, a prefab's root node is read into that object. */
export function joinUp(entries: readonly Entry[], root?: SavedObject): SavedObject {
  const objects = entries.map(({ __type__ }) => new SavedObject(__type__));
  if (root) objects[(entries[0].data as { __id__: number }).__id__] = root;

  const read = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(read);
    if (!('__id__' in value)) return mapFields(value, read);
    const linked = objects[value.__id__ as number];
    if (!linked) throw new Error(`it has no object ${String(value.__id__)}`);
    return linked;
  };
  entries.forEach((entry, index) => (objects[index].fields = mapFields(entry, read)));
  return objects[0];
}

/** Like Creator, numbers the objects as it first meets them, depth first. */
export function listEntries(first: SavedObject, leftOut: readonly string[] = []): Entry[] {
  const entries: Entry[] = [];
  const indexes = new Map<SavedObject, number>();

  const save = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(save);
    if (!(value instanceof SavedObject)) return mapFields(value, save);
    if (!indexes.has(value)) {
      const entry: Record<string, unknown> = { __type__: value.type };
      indexes.set(value, entries.push(entry as Entry) - 1);
      for (const key in value.fields) if (!leftOut.includes(key)) entry[key] = save(value.fields[key]);
    }
    return { __id__: indexes.get(value) };
  };
  save(first);
  return entries;
}

/** The object that a field links to, if any. */
export function linkOf(owner: SavedObject | undefined, field: string): SavedObject | undefined {
  return (owner?.fields[field] as SavedObject | null | undefined) ?? undefined;
}

/** The objects that a field lists. */
export function linksOf(owner: SavedObject | undefined, field: string): SavedObject[] {
  return (owner?.fields[field] as SavedObject[] | null | undefined) ?? [];
}

function mapFields(source: object, change: (value: unknown) => unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const key in source) fields[key] = change(source[key as keyof object]);
  return fields;
}
