// Scenes, prefabs and frames repeat themselves, further apart than gzip looks. So the page gets each object as its
// differences from the first one of its shape, and each link as a distance, which is the same in every copy of a part.
import type { AssetRecord, CatalogPart } from '../cc/assets/catalog';

const LIST = -1;
const LINK = -2;

/** An array is `[LIST, ...items]`, `[LINK, distance]` or `[model, field, value, field, value, …]`. */
type Packed = string | number | boolean | null | Packed[];
type Field = readonly [key: string, value: Packed];

export type PackedCatalog<Part extends CatalogPart> = Omit<Part, 'assets'> & {
  readonly models: readonly (readonly Field[])[];
  readonly assets: Readonly<Record<string, Packed>>;
};

export function pack<Part extends CatalogPart>(catalog: Part): PackedCatalog<Part> {
  const models: Field[][] = [];
  const shapes = new Map<string, number>();

  /** `at` is the place, in its file, of the saved object that `value` is part of. */
  function packed(value: unknown, at?: number): Packed {
    if (typeof value !== 'object' || value === null) return value as Packed;
    if (Array.isArray(value)) return [LIST, ...value.map((item, index) => packed(item, at ?? index))];
    if ('__id__' in value) return [LINK, Number(value.__id__) - (at ?? 0)];
    const fields = Object.entries(value).map(([key, each]): Field => [key, packed(each, at)]);
    const shape = [Reflect.get(value, '__type__'), ...Object.keys(value)].join();
    const model = shapes.get(shape) ?? models.push(fields) - 1;
    shapes.set(shape, model);
    const differences = fields.flatMap(([, each], field) =>
      JSON.stringify(each) === JSON.stringify(models[model][field][1]) ? [] : [field, each],
    );
    return [model, ...differences];
  }

  const assets = Object.entries(catalog.assets).map(([uuid, record]) => [uuid, packed(record)]);
  return { ...catalog, models, assets: Object.fromEntries(assets) };
}

export function unpack<Part extends CatalogPart>({ models, assets, ...others }: PackedCatalog<Part>): Part {
  function unpacked(value: Packed, at?: number): unknown {
    if (!Array.isArray(value)) return value;
    if (value[0] === LIST) return value.slice(1).map((item, index) => unpacked(item, at ?? index));
    if (value[0] === LINK) return { __id__: Number(value[1]) + (at ?? 0) };
    const object: Record<string, unknown> = {};
    let next = 1;
    models[value[0] as number].forEach(([key, usual], field) => {
      const differs = value[next] === field;
      object[key] = unpacked(differs ? value[next + 1] : usual, at);
      if (differs) next += 2;
    });
    return object;
  }

  const records = Object.entries(assets).map(([uuid, record]) => [uuid, unpacked(record) as AssetRecord]);
  return { ...others, assets: Object.fromEntries(records) } as unknown as Part;
}
